import { digest, type Hex } from '../../game/commitment';
import type { LobbyStatus } from '../protocol/melee-message';
import type { Presence, SignedLine } from '../protocol/mesh-frame';

const ABSENT = '-';

/** Its length comes first, so that no two values have the same text. */
const list = (items: readonly string[]): string => [items.length, ...items].join(' ');

export function statusText({ entry, stage, melee, keys, wanted, totals }: LobbyStatus): string {
  const players = totals.players.map(({ key, total }) => `${key} ${String(total)}`);
  return [entry, stage, melee ?? ABSENT, list(keys), wanted, totals.number, list(players)].join(
    ' ',
  );
}

/** All that a presence says, apart from its version. */
export function presenceText(presence: Omit<Presence, 'version' | 'signature'>): string {
  const { key, joinedAt, computer, left, fingerprint, addresses, linked, status, name } = presence;
  const who = [key, joinedAt, computer ?? ABSENT, left ? 'left' : 'staying'];
  const where = [fingerprint ?? ABSENT, list(addresses), list(linked)];
  return [...who, ...where, statusText(status), name].join(' ');
}

export function presenceDigest(lobby: Hex, presence: Omit<Presence, 'signature'>): Hex {
  const version = String(presence.version);
  return digest('battleship.v1.melee.presence', lobby, version, presenceText(presence));
}

export function lineDigest(lobby: Hex, line: Omit<SignedLine, 'signature'>): Hex {
  const { from, number, sealed, text } = line;
  const { to = ABSENT, box = ABSENT } = sealed ?? {};
  return digest('battleship.v1.melee.line', lobby, from, String(number), to, box, text);
}
