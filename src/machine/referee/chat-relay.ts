import type { Said } from '../protocol/race-message';
import type { Entrant } from './remote-racer';

/** A racer who is away is kept this many messages, and no more chat after that. */
const MAX_BACKLOG = 100;

/** Passes a line on to the room, or to the one racer whom it is for. */
export function passOn(from: Entrant, { text, to }: Said<'say'>, room: readonly Entrant[]): void {
  const whispered = to !== 0;
  const hearers = room.filter(
    (one) => one !== from && one.backlog < MAX_BACKLOG && (!whispered || one.id === to),
  );
  const reason = !from.lines.take() ? 'too-fast' : whispered && !hearers[0] && 'unreachable';
  if (!reason)
    for (const one of hearers) one.tell({ type: 'line', from: from.name, text, whispered });
  else if (from.backlog < MAX_BACKLOG) from.tell({ type: 'bounce', reason });
}
