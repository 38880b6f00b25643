import type { RaceView } from '../api/race-view';
import type { MatchView } from '../api/view';
import type { MatchSession } from '../match/mode';
import type { RaceSession } from '../race/mode';
import type { RetryFacts } from './position';

/** A game in memory that goes on from a recorded position. It has no journal and saves no record. */
export interface Retry {
  readonly session: MatchSession | RaceSession;
  readonly facts: RetryFacts;
  /** Nothing until the position has been reached, so that the way there is never seen or heard. */
  view(): MatchView | RaceView | undefined;
  close(): Promise<void>;
}
