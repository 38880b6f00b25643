import type { JournalEntry } from '../protocol/journal';
import { opponentName } from '../match/to-view';
import type { RaceSnapshot } from '../race/chart';
import { replayRace } from '../race/reducer';
import type { Roster } from '../protocol/race-message';
import { standingOf } from '../race/context';
import type { RacerInfo } from '../protocol/race-handshake';
import type { Replay } from '../session/replay';
import { restore, type Restored } from '../match/persistence';
import { scoreOf, type Series } from '../match/series';
import type { SavedSeries } from '../api/view';

/** A racer's seat as its journal leaves it. It has no past until the referee has welcomed it. */
export interface RestoredRacer {
  readonly seating: RacerInfo;
  readonly past?: Replay<RaceSnapshot>;
}

export function restoreJournal(
  entries: readonly JournalEntry[],
): Restored | { readonly race: RestoredRacer } | undefined {
  const seating = entries.findLast((entry) => entry.type === 'seat')?.seating;
  if (seating?.seat !== 'racer') return seating && restore(seating, entries);
  if (seating.race === undefined) return { race: { seating } };
  const past = replayRace(seating.race, entries);
  return past && { race: { seating, past } };
}

/** A racer's seat and its latest roster, which are known without a replay. */
export interface RacerSummary {
  readonly seating: RacerInfo;
  readonly roster?: Roster;
  /** In its latest round. The roster may be behind. */
  readonly shots: number;
}

export function summariseRace(id: string, racer: RacerSummary, playedAt: number): SavedSeries {
  const { round = 0, running = false } = racer.roster ?? {};
  return {
    id,
    opponent: racer.seating.address,
    score: { me: standingOf(racer)?.total ?? 0, opponent: 0 },
    matchNumber: Math.max(round, 1),
    shots: racer.shots,
    over: round > 0 && !running,
    playedAt,
    race: true,
  };
}

/** Every ending that can have a result is followed by our reveal. */
function isEndingUnacknowledged({ state, sent, acknowledged }: Replay<Series>): boolean {
  const waiting = sent.slice(acknowledged).some(({ type }) => type === 'reveal');
  return waiting && state.match.context.outcome !== undefined;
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
    untold: past && isEndingUnacknowledged(past),
    playedAt,
  };
}
