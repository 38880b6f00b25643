import { replay, type Replay } from './channel';
import type { Entry } from './journal';
import { opponentName } from './match-view';
import { termsOf, type Seating } from './seating';
import { openSeries, scoreOf, seriesEngine, type Series } from './series';
import type { SavedSeries } from './view';

/** A seat as its journal leaves it. It has no series until the two players have met. */
export interface Restored {
  readonly seating: Seating;
  readonly past?: Replay<Series>;
}

/** Nothing, if the entries do not tell of a game that could have been played. */
export function restore(seating: Seating, entries: readonly Entry[]): Restored | undefined {
  const terms = termsOf(seating);
  if (!terms) return { seating };
  const past = replay(seriesEngine, openSeries(terms, seating.seat), entries);
  return past && { seating, past };
}

export function restoreJournal(entries: readonly Entry[]): Restored | undefined {
  const seat = entries.findLast((entry) => entry.type === 'seat');
  return seat && restore(seat.seating, entries);
}

export function summarise(id: string, { seating, past }: Restored, playedAt: number): SavedSeries {
  const position = past?.state.match.context;
  return {
    id,
    opponent: seating.seat === 'guest' && !past ? seating.address : opponentName(seating),
    score: past ? scoreOf(past.state) : { me: 0, opponent: 0 },
    matchNumber: position?.transcript.number ?? 1,
    shots: position?.transcript.exchanges.length ?? 0,
    over: position?.outcome !== undefined,
    playedAt,
  };
}
