import type { Level } from '../../game/computer/levels';
import type { Hex } from '../../game/commitment';
import type { Fleet } from '../../game/fleet';
import type { PersonalBest } from '../../game/personal-best';
import type { RaceTerms } from '../../game/race';
import type { Result } from '../../game/result';
import type { RulesName } from '../../game/rules';
import type { Sentence } from '../../game/sentence';
import type { AnalysisService } from './analysis-service';
import type { Discovery, Listing } from './discovery-service';
import type { Recalled } from '../match/expert-memory';
import type { FleetStore } from '../match/saved-fleets';
import type { RatedReview } from '../api/history-view';
import type { ReviewStep } from '../api/retry-view';
import type { Retry } from '../retry/retry';
import type { Intent } from '../api/intent';
import type { Route } from '../protocol/frame';
import type { MatchSession } from '../match/mode';
import type { Seats } from '../match/two-players';
import type { MeleeSession } from '../melee/mode';
import type { Preferences } from '../api/preferences';
import type { RaceSession } from '../race/mode';
import type { PublicAddress, ServerRoomConfig, WebAddress } from '../protocol/handshake';
import type { JoinInfo, LobbyView, SavedSeries } from '../api/view';

export type MatchRequest =
  | {
      readonly kind: 'host';
      readonly rules: RulesName;
      readonly lastPort?: number;
      readonly server?: ServerRoomConfig;
      readonly publicAddress?: PublicAddress;
      readonly web?: WebAddress;
    }
  | { readonly kind: 'join'; readonly address: string }
  | { readonly kind: 'computer'; readonly rules: RulesName; readonly level: Level }
  | ({ readonly kind: 'two-players'; readonly rules: RulesName } & Preferences['twoPlayers'])
  /** `address` is where a guest is to look for its host first. */
  | { readonly kind: 'resume'; readonly id: string; readonly address?: string };

export type RaceRequest =
  | ({ readonly kind: 'race'; readonly terms: RaceTerms } & Omit<HostRace, 'type'>)
  | Extract<MatchRequest, { kind: 'join' | 'resume' }>;

export type MeleeRequest =
  /** The first melee waits until `wanted` players are in it. */
  | { readonly kind: 'melee'; readonly wanted?: number; readonly server?: ServerRoomConfig }
  | Extract<MatchRequest, { kind: 'join' | 'resume' }>;

type HostRace = Extract<Intent, { type: 'host-race' }>;

export type GameRequest =
  | ({ readonly mode: 'match' } & MatchRequest)
  | ({ readonly mode: 'race' } & RaceRequest)
  | ({ readonly mode: 'melee' } & MeleeRequest);

export type AnySession = MatchSession | RaceSession | MeleeSession;

/** Opens a host's port to the internet. How that goes is told in its handle's `joinInfo`. */
export interface InternetAccess {
  open(): void;
  /** Gives the mapping up. */
  leave(): void;
  /** Removes the mapping for now. A resumed game asks for it again. */
  close(): Promise<void>;
}

/** Lets guests in from a browser, until the game closes. Its links are in its handle's `joinInfo`. */
export interface WebAccess {
  open(): Promise<Result<void>>;
}

/** An open session, with the journal and the sockets that it runs on. */
export interface Handle<Open extends AnySession = AnySession> {
  readonly session: Open;
  /** With two players at this computer, both of their sessions. `session` is the host's. */
  readonly seats?: Seats;
  /** Its journal's, if it can be resumed. */
  readonly id?: string;
  /** The server on which this player has a room or has opened a race, once it has answered. */
  server?(): string | undefined;
  /** How others can join, if this player is in a position to say. */
  joinInfo?(): JoinInfo | undefined;
  /** A guest's page has none: its script comes from the host or the server, and could show any. */
  safetyCode?(): string | undefined;
  /** What to advertise on the local network, while a seat is free. */
  listing?(): Listing | undefined;
  /** For a host on a network. How the opening goes is told in `joinInfo`. */
  openRoom?(server: string, listed: boolean): Result<void>;
  leaveRoom?(): void;
  readonly internet?: InternetAccess;
  readonly web?: WebAccess;
  /** In a race alone, the hidden fleet, from which its par is worked out. No View holds it. */
  readonly soloFleet?: () => Fleet | undefined;
  /** Against the expert, what it remembers of the player, once that has been read. */
  recalled?(): Recalled | undefined;
  /** In a melee, seats a computer player that this app runs. */
  addComputer?(level: Level): Result<void>;
  removeComputer?(id: Hex): Result<void>;
  /** The ids of those players. */
  computers?(): readonly Hex[];
  /** For a guest whose host has moved. */
  redial?(address: string): Result<void>;
  /** Gives last messages a moment to arrive. The journal is kept unless the game is finished. */
  close(): Promise<void>;
}

export const matchOf = (handle: Handle | undefined): MatchSession | undefined =>
  handle?.session.mode.name === 'match' ? (handle.session as MatchSession) : undefined;

export const raceOf = (handle: Handle | undefined): RaceSession | undefined =>
  handle?.session.mode.name === 'race' ? (handle.session as RaceSession) : undefined;

export const meleeOf = (handle: Handle | undefined): MeleeSession | undefined =>
  handle?.session.mode.name === 'melee' ? (handle.session as MeleeSession) : undefined;

/** The input of the actors that run beside a match. */
export interface OpenMatch {
  readonly services: AppServices;
  readonly match: MatchSession;
}

/** The input of the actors that run beside a game of any mode. */
export interface RunningGame {
  readonly services: AppServices;
  readonly handle: Handle;
}

/** What the application chart asks of `src/main`. */
export interface AppServices {
  /** Opening a race on a server takes a while, which `cancel` cuts short. */
  open(request: GameRequest): { opening: Promise<Result<Handle>>; cancel: () => void };
  /** Leaves out a game that is still open, and a join that was never answered. */
  saved(): { saved: SavedSeries[]; errors: Sentence[] };
  /** The ids of the saved seats in this host's games, newest first. */
  seatsWith(host: Route): string[];
  /** The newest saved seat in a melee that had a member at this address, and that member's key. */
  meleeSeatWith(member: Route): { id: string; key: Hex } | undefined;
  discard(id: string): Result<void>;
  name(): string;
  rename(name: string): Result<void>;
  recentAddresses(): readonly string[];
  remember(address: string): void;
  preferences(): Preferences;
  updatePreferences(change: Partial<Preferences>): Result<void>;
  fleetStore(): FleetStore;
  saveFleetStore(fleetStore: FleetStore): Result<void>;
  personalBest(): PersonalBest | undefined;
  savePersonalBest(best: PersonalBest): Result<void>;
  deleteRecord(id: string): Result<void>;
  /** Has the expert forget the games so far, also in the one that is open. */
  forgetGames(): Result<void>;
  /** Reports a server's lobby until the returned function is called. */
  readonly browse: (server: string, report: (lobby: LobbyView) => void) => () => void;
  readonly analysis: AnalysisService;
  /** Runs beside any game that is open. A guest's page has no reviews, and so none of this. */
  retry?(review: RatedReview, from: ReviewStep): Promise<Result<Retry>>;
  /** Missing when the command line rules it out. */
  readonly discovery?: Discovery;
}
