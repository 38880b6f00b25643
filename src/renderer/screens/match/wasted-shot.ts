import { CELL_COUNT, formatCell, type Cell } from '../../../game/cell';
import { clearWater } from '../../../game/clear-water';
import { sentence, type Sentence } from '../../../game/sentence';
import type { Waters } from '../../../game/shots';
import type { MatchView } from '../../../machine/api/view';

/**
 * Why the window holds back a shot that is legal but sure to be wasted, if it does. Shots out of
 * turn and repeats are the application's to refuse.
 */
export function whyWasted({ rules, shots }: Waters, cell: Cell): Sentence | undefined {
  const clear = clearWater({ rules, shots });
  // Only a cheat's fleet is still afloat with nowhere left to be, and firing on is what exposes it.
  const nowhereElse = shots.length + clear.length === CELL_COUNT;
  return clear.includes(cell) && !nowhereElse
    ? sentence('move.wasted', { cell: formatCell(cell) })
    : undefined;
}

export const whyNotFire = (
  { rules, shots }: Pick<MatchView, 'rules' | 'shots'>,
  cell: Cell,
): Sentence | undefined => whyWasted({ rules, shots: shots.filter(({ by }) => by === 'me') }, cell);
