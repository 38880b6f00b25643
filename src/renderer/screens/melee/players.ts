import { MELEE_RULES, type PlayerIndex } from '../../../game/melee/battle';
import { shipsLeft } from '../../../game/shots';
import type { MeleePlayerView, MeleeView } from '../../../machine/api/melee-view';
import type { Standing } from '../../play/standings-table';
import { formatList } from '../../text/format';
import { shownName, t } from '../../text/language';

export type Players = readonly MeleePlayerView[];

export const isInLobby = ({ state }: MeleeView): boolean => state === 'Setup' || state === 'Ready';

export const myIndex = (players: Players): PlayerIndex => players.findIndex(({ me }) => me);

/** The order of the small boards, each with its player's index. */
export const ownFirst = (players: Players): [PlayerIndex, MeleePlayerView][] =>
  [...players.entries()].sort(([, a], [, b]) => Number(b.me) - Number(a.me));

export const nameOf = ({ me, name }: MeleePlayerView): string =>
  me ? t('log.you') : shownName(name);

export const listNames = (names: readonly string[]): string => formatList(names.map(shownName));

export const shipsAfloat = ({ shots }: MeleePlayerView): number =>
  shipsLeft({ rules: MELEE_RULES, shots });

/** The player's fleet has sunk, and the others play on. */
export const isWatching = ({ players }: MeleeView): boolean =>
  players.some(({ me, afloat }) => me && !afloat);

export type Status = 'picking' | 'picked' | 'away' | 'sunk' | 'left' | 'silent' | 'cheated';

export function statusOf(player: MeleePlayerView, { state }: MeleeView): Status | undefined {
  if (player.out) return player.out.why;
  if (!player.connected && state !== 'Over') return 'away';
  if (!player.afloat) return 'sunk';
  if (state === 'Committing' || state === 'Revealing' || state === 'Over') return undefined;
  return player.picked ? 'picked' : 'picking';
}

export function standingsOf({ players, volleys }: MeleeView): Standing[] {
  return players.map(({ name, me, out, points, total }, player) => {
    const last = volleys.at(-1)?.find((pick) => pick.player === player)?.points ?? 0;
    return { player, name, me, out: out !== undefined, last, points, total };
  });
}

/** Players with equal points share a place. Whoever is out has none. */
export function placeOf({ points, out }: MeleePlayerView, players: Players): number | undefined {
  return out
    ? undefined
    : 1 + players.filter((other) => !other.out && other.points > points).length;
}
