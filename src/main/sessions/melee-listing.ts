import { digest, type Hex } from '../../game/commitment';
import { MAX_PLAYERS, MELEE } from '../../game/melee/battle';
import type { Listing } from '../../machine/app/discovery-service';
import type { MeleeSession } from '../../machine/melee/mode';
import type { Member } from '../../machine/mesh/mesh';
import { MELEE_TAG_BYTES } from '../../machine/protocol/melee-listing';
import { MAX_LISTED_NAMES } from '../../machine/protocol/race-listing';
import type { OpenPort } from './open-port';

/** A player who is away in mid-melee keeps their seat. */
export function seatedMembers({ peers, live }: MeleeSession): Member[] {
  const players = live.players();
  return peers
    .members()
    .filter(({ key, presence }) => presence === 'here' || players.includes(key));
}

/** It does not give the lobby's nonce away. */
const tagOf = (lobby: Hex): Hex =>
  digest('battleship.v1.melee.tag', lobby).slice(0, 2 * MELEE_TAG_BYTES);

/** Makes what a list of games is told of this member's melee: nothing, once it is full. */
export function meleeListing(
  session: MeleeSession,
  { listener: { port }, fingerprint }: OpenPort,
): () => Listing | undefined {
  let tag: Hex | undefined;
  return () => {
    const { name, lobby } = session.seating;
    if (lobby === undefined || session.live.isFinished) return undefined;
    const seated = seatedMembers(session);
    if (seated.length >= MAX_PLAYERS) return undefined;
    const melee = {
      tag: (tag ??= tagOf(lobby)),
      players: seated.length,
      names: seated.slice(0, MAX_LISTED_NAMES).map((member) => member.name),
      playing: seated.some(({ status }) => status.stage === 'playing'),
    };
    return { name, rules: MELEE, port, fingerprint, melee };
  };
}
