import type { RaceMessageOf } from '../protocol/race-message';
import type { RemoteRacer } from './remote-racer';

/** A racer who is away is kept this many messages, and no more chat after that. */
const MAX_BACKLOG = 100;

/** Passes a line on to the room, or to the one racer whom it is for. */
export function relayChat(
  from: RemoteRacer,
  { text, to }: RaceMessageOf<'say'>,
  room: readonly RemoteRacer[],
): void {
  const whispered = to !== 0;
  const hearers = room.filter(
    (one) => one !== from && one.backlog < MAX_BACKLOG && (!whispered || one.id === to),
  );
  const reason = !from.lines.take() ? 'too-fast' : whispered && !hearers[0] && 'unreachable';
  if (!reason)
    for (const one of hearers) one.send({ type: 'line', from: from.name, text, whispered });
  else if (from.backlog < MAX_BACKLOG) from.send({ type: 'bounce', reason });
}
