import { commit, prove, saltFleet, type Answer } from '../../src/game/commitment';
import type { Layout } from '../../src/game/fleet';
import { RULES } from '../../src/game/rules';
import { shipAt } from '../../src/game/ship';
import { contextOf } from '../../src/game/transcript';
import type { Seat } from '../../src/game/turn';
import { shotsAt } from './notation';

export const TERMS = { rules: RULES.classic, series: 'ab'.repeat(32), number: 1 };

export const saltsFor = (seat: Seat, count = 105) =>
  Array.from({ length: count }, (_, i) => String(i).padStart(32, seat === 'host' ? 'a' : 'b'));

/** A committed layout, legal or not, that answers truthfully. */
export function seal(layout: Layout, seat: Seat = 'guest', terms = TERMS) {
  const { rules } = terms;
  const context = contextOf(terms, seat);
  const reveal = saltFleet(layout, saltsFor(seat, 100 + layout.length));
  const ships = layout.map((placement, index) => shipAt(rules, index, placement));
  return {
    rules,
    context,
    reveal,
    commitment: commit(rules, context, reveal),
    answers: (cells: readonly number[]): Answer[] =>
      shotsAt(ships, cells).map((shot) => prove(reveal, shot)),
  };
}
