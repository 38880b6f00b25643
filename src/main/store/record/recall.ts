import { GAMES_REMEMBERED, type PastGame } from '../../../game/computer/memory';
import { succeed } from '../../../game/result';
import { RULES } from '../../../game/rules';
import type { Terms } from '../../../game/transcript';
import { otherSeat, type Seat } from '../../../game/turn';
import type { RecordSummary } from '../../../machine/api/history-view';
import type { Recalled } from '../../../machine/match/expert-memory';
import { pastGameOf } from '../../../machine/match/past-game';
import { loadForgotten } from './forgotten';
import { historySteps, readMatch } from './list';
import { matchRecordId, recordId } from './records';

interface Entry {
  /** The one that the app gave the record, so that a copy of its file is not a second game. */
  readonly id: string;
  readonly game: PastGame;
}

function readEntry(directory: string, id: string, current: Terms): Entry | undefined {
  const record = readMatch(directory, id);
  if (!record) return undefined;
  // A journal from a backup can be in the middle of a match that already has its record.
  const { series, number } = record.transcript;
  if (series === current.series && number >= current.number) return undefined;
  const game = pastGameOf(record, record.seat);
  return game && { id: recordId(record), game };
}

/** A record that is dated after `now` was made before the clock was set back, so it is not the latest. */
function latestFirst(records: readonly RecordSummary[], now: number): RecordSummary[] {
  const isAhead = ({ endedAt }: RecordSummary): number => Number(endedAt > now);
  return [...records].sort((a, b) => isAhead(a) - isAhead(b) || b.endedAt - a.endedAt);
}

/**
 * Ever fuller lists of what the player showed the expert before this match, with the same ships.
 * History's index picks the records, so only those that are remembered are opened.
 */
export function* recallSteps(directory: string, match: Terms, now: number): Generator<Recalled> {
  const forgotten = loadForgotten(directory);
  if (!forgotten.ok) {
    yield forgotten;
    return;
  }

  const mayCount = (record: RecordSummary): boolean =>
    record.kind === 'match' &&
    record.level === 'expert' &&
    record.verdict === 'verified' &&
    RULES[record.rules].ships === RULES[match.rules.name].ships &&
    !forgotten.value.has(record.id);
  const opened = new Map<string, Entry | undefined>();

  const latestOf = (records: readonly RecordSummary[]): PastGame[] => {
    const latest = latestFirst(records.filter(mayCount), now).slice(0, GAMES_REMEMBERED);
    const games = new Map<string, PastGame>();
    for (const { id } of latest.reverse()) {
      if (!opened.has(id)) opened.set(id, readEntry(directory, id, match));
      const entry = opened.get(id);
      if (entry && !forgotten.value.has(entry.id)) games.set(entry.id, entry.game);
    }
    return [...games.values()];
  };

  for (const list of historySteps(directory)) {
    yield list.ok ? succeed(latestOf(list.value.records)) : list;
  }
}

/** What a seat's opponent showed in the latest matches of a series before this one, oldest first. */
export function recallSeries(directory: string, { series, number }: Terms, seat: Seat): PastGame[] {
  const count = Math.min(number - 1, GAMES_REMEMBERED);
  return Array.from({ length: count }, (_, index) => number - count + index)
    .map((earlier) => readMatch(directory, matchRecordId({ series, number: earlier }, seat)))
    .flatMap((record) => (record && pastGameOf(record, otherSeat(seat))) ?? []);
}
