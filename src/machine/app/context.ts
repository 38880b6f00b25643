import type { AnyActorRef, AnyMachineSnapshot } from 'xstate';
import { MISSES, RELOAD_MS } from '../../game/race';
import type { RecordSource } from './analysis-service';
import type { Download } from '../api/history-view';
import type { Review } from '../history/review';
import type { RecordList } from '../history/record-list';
import type { Intent } from '../api/intent';
import type { MatchSession } from '../match/session';
import type { LobbyView, NearbyView, Notice, SavedSeries, Visibility } from '../api/view';
import type { CoachOdds, CoachEvent } from './actors/coach';
import type { AppServices, RaceRequest, RaceHandle, MatchHandle, MatchRequest } from './services';
import type { LobbyEvent } from './actors/server-lobby';
import type { NearbyEvent } from './actors/discovery';
import type { RaceReport } from './actors/open-race';
import type { AnalysisEvent } from './actors/analysis';
import type { AppReport } from './actors/match-events';

export type AppEvent =
  | Intent
  | AppReport
  | RaceReport
  | AnalysisEvent
  | CoachEvent
  | NearbyEvent
  | LobbyEvent
  | { type: 'invited'; address: string }
  | { type: 'record.deleted'; id: string }
  | { type: 'record.exported'; file: Omit<Download, 'id'> };

export interface AppContext {
  readonly services: AppServices;
  readonly saved: readonly SavedSeries[];
  /** The address last submitted or invited to, kept as it was typed. */
  readonly typedAddress: string;
  readonly nearby?: NearbyView;
  readonly lobby?: LobbyView;
  readonly visibility?: Visibility;
  readonly handle?: MatchHandle;
  readonly race?: RaceHandle;
  readonly coachOdds?: CoachOdds;
  readonly recordList: RecordList;
  readonly page: number;
  readonly review?: Review;
  readonly notice?: Notice;
  readonly notices: number;
  readonly download?: Download;
  readonly downloads: number;
}

export function requestFor({ services, handle }: AppContext, event: AppEvent): MatchRequest {
  if (event.type === 'join') return { kind: 'join', address: event.address };
  if (event.type === 'resume') return { kind: 'resume', id: event.id };
  const { rules, level } = services.preferences();
  if (event.type === 'play-computer') return { kind: 'computer', rules, level };
  const again = event.type === 'send-away' || event.type === 'match.guest-left';
  const seating = again ? handle?.player.seating : undefined;
  return seating?.seat === 'host'
    ? { kind: 'host', rules: seating.rules, lastPort: seating.port, server: seating.server }
    : { kind: 'host', rules };
}

export function raceRequestFor(event: AppEvent): RaceRequest {
  if (event.type === 'resume') return { kind: 'resume', id: event.id };
  if (event.type === 'match.is-race') return { kind: 'join', address: event.address };
  if (event.type !== 'host-race') throw new Error(`"${event.type}" names no race`);
  return { ...event, kind: 'race', terms: { misses: MISSES.usual, reloadMs: RELOAD_MS.usual } };
}

/** A table finishes closing after its actor, and even the application, has stopped. */
export function reporterOf(app: AnyActorRef): (event: AppEvent) => void {
  return (event) => {
    if ((app.getSnapshot() as AnyMachineSnapshot).status === 'active') app.send(event);
  };
}

export function sourceFor(event: AppEvent): RecordSource {
  if (event.type === 'open-record') return { kind: 'file', name: event.name, base64: event.base64 };
  if (event.type === 'review' && event.id !== undefined) return { kind: 'stored', id: event.id };
  throw new Error(`"${event.type}" names no record`);
}

export function playerOf({ handle }: AppContext): MatchSession {
  if (!handle) throw new Error('No table is open');
  return handle.player;
}
