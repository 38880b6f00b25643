import type { Carried } from '../protocol/carried';
import type { Journal, JournalEntry, Seating } from '../protocol/journal';
import type { Message } from '../protocol/message';

/** Acknowledged messages that are kept anyway, for a peer whose own journal has lost its end. */
export const KEPT_FOR_PEER = 8;

/** The start of the latest match or round, in a journal that still holds what came before it. */
export interface Opening {
  readonly at: number;
  readonly carried: Carried;
  /** How many messages had been sent and received by then. */
  readonly sentCount: number;
  readonly received: number;
  /** What the journal has been given since. */
  readonly entries: JournalEntry[];
}

/** The messages that a seat has sent. */
export interface SentMessages {
  readonly sent: readonly Message[];
  /** How many came before the first in `sent`. */
  readonly forgotten: number;
  readonly acknowledged: number;
}

/** The same journal, which shows `stored` each entry that it takes, whoever wrote it. */
export function watched(journal: Journal, stored: (entry: JournalEntry) => void): Journal {
  return {
    past: journal.past,
    torn: journal.torn,
    replace: (entries) => journal.replace(entries),
    append(entry) {
      const result = journal.append(entry);
      if (result.ok) stored(entry);
      return result;
    },
  };
}

/** A journal that resumes to the same position, with a checkpoint for all before the opening. */
export function shortJournal(
  seating: Seating,
  { at, carried, sentCount, received, entries }: Opening,
  past: SentMessages,
): JournalEntry[] {
  const unneeded = Math.min(past.acknowledged - KEPT_FOR_PEER, sentCount);
  const forgotten = Math.max(past.forgotten, unneeded);
  const sent = past.sent.slice(forgotten - past.forgotten, sentCount - past.forgotten);
  const count = Math.min(past.acknowledged, past.forgotten + past.sent.length);
  return [
    { type: 'seat', at, seating },
    { type: 'checkpoint', at, carried, received, forgotten, kept: sent },
    ...entries.filter(({ type }) => type !== 'seat'),
    // A bad last line is dropped as torn, so the last is one that a greeting makes good.
    { type: 'acknowledged', at: entries.at(-1)?.at ?? at, count },
  ];
}
