import type { AnyActorRef, AnyMachineSnapshot } from 'xstate';
import { MISSES, RELOAD_MS } from '../../game/race';
import type { Result } from '../../game/result';
import type { RecordSource } from './analysis-service';
import type { Download, HabitsView, Review, SkillPoint } from '../api/history-view';
import type { SoloView } from '../api/race-view';
import type { RecordList } from '../history/record-list';
import type { LinkError } from '../protocol/link-error';
import type { Intent } from '../api/intent';
import type { LobbyView, NearbyView, Notice, SavedSeries, Visibility } from '../api/view';
import type { CoachOdds, CoachEvent } from './actors/coach';
import {
  matchOf,
  type AppServices,
  type GameRequest,
  type Handle,
  type OpenMatch,
  type RunningGame,
} from './services';
import type { LobbyEvent } from './actors/server-lobby';
import type { NearbyEvent } from './actors/discovery';
import type { AnalysisEvent } from './actors/analysis';
import type { SoloEvent } from './actors/solo-race';
import type { HighlightsEvent, MatchHighlights } from './actors/highlights';
import type { RetryEvent, RetryInput, ShownRetry } from './actors/retry';
import type { ReviewStep } from '../api/retry-view';
import type { GameEvent } from './actors/game-events';

export type AppEvent =
  | Intent
  | GameEvent
  | AnalysisEvent
  | CoachEvent
  | RetryEvent
  | SoloEvent
  | HighlightsEvent
  | NearbyEvent
  | LobbyEvent
  | { type: 'invited'; address: string }
  | { type: 'saved.changed' }
  | { type: 'habits.read'; habits: Result<HabitsView> }
  | { type: 'record.deleted'; id: string }
  | { type: 'record.exported'; file: Omit<Download, 'id'> };

export interface AppContext {
  readonly services: AppServices;
  readonly saved: readonly SavedSeries[];
  /** The address last submitted or invited to, kept as it was typed. */
  readonly typedAddress: string;
  /** The player has been through the race menu since Home, so Cancel leads back to it. */
  readonly viaRaceMenu?: boolean;
  readonly nearby?: NearbyView;
  readonly lobby?: LobbyView;
  readonly visibility?: Visibility;
  readonly handle?: Handle;
  readonly coachOdds?: CoachOdds;
  readonly solo?: SoloView;
  readonly highlights?: MatchHighlights;
  readonly recordList: RecordList;
  readonly page: number;
  readonly skill?: readonly SkillPoint[];
  readonly habits?: Result<HabitsView>;
  readonly review?: Review;
  readonly retriedFrom?: ReviewStep;
  readonly retry?: ShownRetry;
  readonly retries: number;
  readonly notice?: Notice;
  /** The failed link that the notice tells of, if it tells of one. */
  readonly noticeCause?: LinkError;
  readonly notices: number;
  readonly download?: Download;
  readonly downloads: number;
  readonly gamesForgotten?: boolean;
}

export function savedModeOf({ saved }: AppContext, id: string): GameRequest['mode'] {
  const game = saved.find((one) => one.id === id);
  if (game?.melee) return 'melee';
  return game?.race ? 'race' : 'match';
}

export function requestFor(context: AppContext, event: AppEvent): GameRequest {
  const { rules, level } = context.services.preferences();
  if (event.type === 'resume') {
    return { mode: savedModeOf(context, event.id), kind: 'resume', id: event.id };
  }
  if (event.type === 'join') return { mode: 'match', kind: 'join', address: event.address };
  if (event.type === 'open-melee') return { mode: 'melee', kind: 'melee' };
  if (event.type === 'play-computer') return { mode: 'match', kind: 'computer', rules, level };
  if (event.type === 'play-two-players') {
    return { mode: 'match', kind: 'two-players', rules, ...event.players };
  }
  if (event.type === 'host-race') {
    const terms = { misses: MISSES.usual, reloadMs: RELOAD_MS.usual };
    return { ...event, mode: 'race', kind: 'race', terms };
  }
  const again = event.type === 'send-away' || event.type === 'game.guest-left';
  const last = again ? context.handle?.session.seating : undefined;
  if (last?.seat !== 'host') return { mode: 'match', kind: 'host', rules };
  const { port: lastPort, server, publicAddress, web } = last;
  return { mode: 'match', kind: 'host', rules: last.rules, lastPort, server, publicAddress, web };
}

/** A game finishes closing after its actor, and even the application, has stopped. */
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

export function runningGameOf({ services, handle }: AppContext): RunningGame {
  if (!handle) throw new Error('No game is open');
  return { services, handle };
}

export function retryInputOf({ services, review, retriedFrom: from }: AppContext): RetryInput {
  if (!from || !review || review.recordKind === 'melee') throw new Error('Nothing can be retried');
  return { services, review, from };
}

export function retriedGameOf({ services, retry }: AppContext): RunningGame {
  if (!retry) throw new Error('No retry is open');
  return { services, handle: retry.game };
}

export function openMatchOf({ services, handle }: AppContext): OpenMatch {
  const match = matchOf(handle);
  if (!match) throw new Error('No match is open');
  return { services, match };
}
