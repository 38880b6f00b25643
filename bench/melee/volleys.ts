import type { JournalEntry } from '../../src/machine/protocol/journal';
import type { RoundMessage } from '../../src/machine/protocol/melee-message';
import { PLAY } from '../../src/main/net/grpc/load-proto';
import { writeFrame } from '../../src/main/net/wire/frame';
import { formatEntry } from '../../src/main/store/journal/format';
import type { Step } from './floor';

/** A journal entry, with the time and the bytes sent so far at the moment that it was on disk. */
export interface Synced {
  readonly entry: JournalEntry;
  readonly at: number;
  readonly bytesSent: number;
}

export interface MeasuredVolley {
  readonly ms: number;
  readonly bytesSent: number;
  readonly steps: readonly Step[];
}

/** Everyone's moves, if this entry completes a round. */
function movesIn({ entry }: Synced): readonly RoundMessage[] {
  const act = entry.type === 'act' && entry.act.type === 'melee' ? entry.act.melee : undefined;
  return act?.type === 'complete' ? act.moves : [];
}

const frameSize = (message: RoundMessage): number =>
  PLAY.requestSerialize(writeFrame({ type: 'rounds', messages: [message] })).length;

function stepOf(synced: Synced): Step {
  const sizes = movesIn(synced).map(frameSize);
  const mean = Math.round(sizes.reduce((sum, size) => sum + size, 0) / sizes.length);
  const entry = Buffer.byteLength(formatEntry('', synced.entry).line);
  return { message: sizes.length > 0 ? mean : undefined, entry };
}

/** The volleys of one melee in which every fleet was afloat, each from the end of the one before. */
export function volleysIn(journal: readonly Synced[], players: number): MeasuredVolley[] {
  const endsVolley = (synced: Synced): boolean =>
    movesIn(synced).filter(({ body }) => body.type === 'answers').length === players;
  const ends = journal.filter(endsVolley);
  return ends.flatMap((end, index) => {
    const start = ends[index - 1];
    if (!start) return [];
    const steps = journal.slice(journal.indexOf(start) + 1, journal.indexOf(end) + 1).map(stepOf);
    return { ms: end.at - start.at, bytesSent: end.bytesSent - start.bytesSent, steps };
  });
}
