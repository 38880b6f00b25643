import type { JournalEntry } from '../../../machine/protocol/journal';
import { restoreJournal } from '../../../machine/app/saved-games';
import { matchReducer } from '../../../machine/match/reducer';
import { parseEntry, parseJournal, type JournalText } from './format';

/** A line's check, and an act's entry as far as the messages that the act caused. */
const UP_TO_SENT = /^([\da-f]{16}) (\{"type":"act".*?\}),"sent":/;

function sentBy(entries: readonly JournalEntry[], head: string): readonly unknown[] | undefined {
  const entry = parseEntry(`${head},"sent":[]}`);
  const seat = restoreJournal(entries);
  if (entry?.type !== 'act' || seat?.mode !== 'match' || !seat.past) return undefined;
  return matchReducer.act(seat.past.state, entry.act)?.sent;
}

/**
 * Completes a torn last entry whose act is whole, since the opponent may hold what it sent. The
 * rest follows from the act, and the line's own check proves that it is what was written.
 */
export function repairJournal(text: JournalText): JournalText {
  const [, check, head] = UP_TO_SENT.exec(text.tornLine) ?? [];
  if (check === undefined || head === undefined) return text;
  const sent = sentBy(text.entries, head);
  const mended =
    sent && parseJournal(`${text.validText}${check} ${head},"sent":${JSON.stringify(sent)}}`);
  return mended?.ok && !mended.value.torn ? mended.value : text;
}
