import type { Level } from '../../game/computer/levels';
import type { RaceTerms } from '../../game/race';
import type { Result } from '../../game/result';
import type { RulesName } from '../../game/rules';
import type { Sentence } from '../../game/sentence';
import type { AnalysisService } from './analysis-service';
import type { Discovery, Listing } from './discovery-service';
import type { FleetStore } from '../match/saved-fleets';
import type { Intent } from '../api/intent';
import type { Route } from '../protocol/frame';
import type { MatchSession } from '../match/session';
import type { Preferences } from '../api/preferences';
import type { RaceSession } from '../race/session';
import type { ServerRoomConfig } from '../protocol/handshake';
import type { JoinInfo, LobbyView, SavedSeries } from '../api/view';

export type MatchRequest =
  | {
      readonly kind: 'host';
      readonly rules: RulesName;
      readonly lastPort?: number;
      readonly server?: ServerRoomConfig;
    }
  | { readonly kind: 'join'; readonly address: string }
  | { readonly kind: 'computer'; readonly rules: RulesName; readonly level: Level }
  /** `address` is where a guest is to look for its host first. */
  | { readonly kind: 'resume'; readonly id: string; readonly address?: string };

/** A player, with the journal and the network that it runs on. */
export interface MatchHandle {
  readonly player: MatchSession;
  /** For a host on a network. */
  invitation?(): JoinInfo;
  /** For a host on a network, until a guest has arrived. */
  listing?(): Listing | undefined;
  /** For a host on a network. How the opening goes is told in its invitation. */
  openRoom?(server: string, listed: boolean): Result<void>;
  leaveRoom?(): void;
  safetyCode?(): string | undefined;
  /** For a guest whose host has moved. */
  redial?(address: string): Result<void>;
  /** Gives last messages a moment to arrive. The journal is kept unless the series is finished. */
  close(): Promise<void>;
}

export type RaceRequest =
  | ({ readonly kind: 'race'; readonly terms: RaceTerms } & Omit<HostRace, 'type'>)
  | Extract<MatchRequest, { kind: 'join' | 'resume' }>;

type HostRace = Extract<Intent, { type: 'host-race' }>;

/** A racer, with the network that it runs on, and the referee if that runs here too. */
export interface RaceHandle {
  readonly racer: RaceSession;
  /** The server on which this player opened the race, if they did. */
  readonly server?: string;
  /** How others can join, if this player is in a position to say. */
  invitation(): JoinInfo | undefined;
  safetyCode?(): string | undefined;
  close(): Promise<void>;
}

/** What the application chart asks of the world. */
export interface AppServices {
  open(request: MatchRequest): Promise<Result<MatchHandle>>;
  /** Opening a race on a server takes a while, which `cancel` cuts short. */
  openRace(request: RaceRequest): { opening: Promise<Result<RaceHandle>>; cancel: () => void };
  /** Leaves out a series whose table is still open, and a join that was never answered. */
  saved(): { saved: SavedSeries[]; errors: Sentence[] };
  /** The ids of the saved seats in this host's games, newest first. */
  seatsWith(host: Route): string[];
  discard(id: string): Result<void>;
  name(): string;
  rename(name: string): Result<void>;
  recentAddresses(): readonly string[];
  remember(address: string): void;
  preferences(): Preferences;
  updatePreferences(change: Partial<Preferences>): Result<void>;
  fleetStore(): FleetStore;
  saveFleetStore(fleetStore: FleetStore): Result<void>;
  deleteRecord(id: string): Result<void>;
  /** Reports a server's lobby until the returned function is called. */
  readonly browse: (server: string, report: (lobby: LobbyView) => void) => () => void;
  readonly analysis: AnalysisService;
  /** Missing when the command line rules it out. */
  readonly discovery?: Discovery;
}
