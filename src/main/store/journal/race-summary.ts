import type { JournalEntry } from '../../../machine/protocol/journal';
import type { Roster } from '../../../machine/protocol/race-message';
import type { RacerSummary } from '../../../machine/app/saved-games';
import { isKnownHeader, parseEntry } from './format';

/** The last whole entry that holds `mark`. Quotes in a name or in chat are escaped, and never do. */
function lastWith(lines: readonly string[], mark: string): JournalEntry | undefined {
  const entryOf = (line = ''): JournalEntry | undefined =>
    parseEntry(line.slice(line.indexOf(' ')));
  return entryOf(lines.findLast((line) => line.includes(mark) && entryOf(line)));
}

function rosterIn(entry: JournalEntry | undefined): Roster | undefined {
  if (entry?.type === 'checkpoint' && entry.carried.mode === 'race') return entry.carried.roster;
  if (entry?.type !== 'receive' || entry.message.type !== 'race') return undefined;
  return entry.message.race.type === 'roster' ? entry.message.race : undefined;
}

/**
 * Enough of a racer's journal to list it, or nothing for any other text. Such a journal grows by
 * five rosters a second during a round, so it is checked and replayed only when it is resumed.
 */
export function summariseRaceJournal(
  text: string,
): (RacerSummary & { playedAt: number }) | undefined {
  const lines = text.trim().split('\n');
  const seat = lastWith(lines, '"seat":"racer"');
  if (!isKnownHeader(lines[0] ?? '')) return undefined;
  if (seat?.type !== 'seat' || seat.seating.seat !== 'racer') return undefined;
  const roster = rosterIn(lastWith(lines, '"type":"roster"'));
  const round = lines.slice(lines.findLastIndex((line) => line.includes('"type":"round"')) + 1);
  const shots = round.filter((line) => line.includes('"type":"answer"')).length;
  return {
    mode: 'race',
    seating: seat.seating,
    roster,
    shots,
    playedAt: (lastWith(lines, '') ?? seat).at,
  };
}
