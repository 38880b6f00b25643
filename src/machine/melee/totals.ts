import type { Hex } from '../../game/commitment';
import { finalPoints } from '../../game/melee/standings';
import { MAX_COUNT, MAX_TOTALS, type Totals } from '../protocol/melee-message';
import type { Play } from './play';

export const NO_TOTALS: Totals = { number: 0, players: [] };

/** Others state these figures, and what is added to one must still fit in a message. */
export const capped = (count: number): number => Math.min(count, MAX_COUNT);

/** The totals after a melee that has a result. Members who sat it out keep theirs. */
export function totalsAfter(before: Totals, { terms, battle }: Play): Totals {
  const points = finalPoints(battle);
  const played = terms.players.map(({ key, total }, player) => ({
    key,
    total: capped(total + (points[player] ?? 0)),
  }));
  const absent = before.players.filter(({ key }) => played.every((other) => other.key !== key));
  return { number: terms.number, players: [...played, ...absent].slice(0, MAX_TOTALS) };
}

/**
 * One member's total, from what each member says of it. Someone who missed a melee is behind, so the
 * latest figure counts, but one member's word alone does not outweigh two that agree.
 */
export function agreedTotal(stated: readonly Totals[], member: Hex): number {
  const claims = stated.flatMap(({ number, players }) => {
    const total = players.find(({ key }) => key === member)?.total;
    return total === undefined ? [] : [{ number, total }];
  });
  const shared = claims.filter((claim) =>
    claims.some((other) => other !== claim && other.total === claim.total),
  );
  const [latest] = (shared.length > 0 ? shared : claims).sort(
    (a, b) => b.number - a.number || a.total - b.total,
  );
  return latest?.total ?? 0;
}
