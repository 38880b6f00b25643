import { CELLS, type Cell } from '../../game/cell';
import { formatPercent } from '../text/format';
import { t } from '../text/language';
import type { CellDisplay } from './cell-display';

/** The chance of a hit on each cell, as a board is told to draw it. */
export interface Heat {
  /** Empty while they are being worked out. */
  readonly chances: readonly number[];
  readonly likeliest: readonly Cell[];
  readonly exact: boolean;
  /** Every cell shows its figure, not only the aimed and the likeliest. */
  readonly numbered?: boolean;
}

/** Mirror-image cells have equal chances, but for rounding. */
const TIE = 1e-9;

/** Each channel only rises, so that the scale reads by brightness alone. */
const COLD = [9, 32, 54];
const MILD = [24, 128, 146];
const HOT = [196, 247, 220];
/** From here up, black is easier to read on a tile than white. */
const BRIGHT = 0.503;

/** Never rounds to 0 or 100, which would pass a doubt off as a certainty. */
function inWholePercent(chance: number, format: (whole: number) => string): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return `<${format(1)}`;
  return rounded === 100 && chance < 1 - TIE ? `>${format(99)}` : format(rounded);
}

/** Without the sign, for a tile that has no room for it. */
export const figureOf = (chance: number): string => inWholePercent(chance, String);

export const percent = (chance: number): string =>
  inWholePercent(chance, (whole) => formatPercent(whole / 100));

/** Picks between a sentence about exact odds and its twin about estimated ones. */
export const precisionOf = (exact: boolean) => (exact ? 'exact' : 'estimated');

export function likeliestCells(chances: readonly number[], cells: readonly CellDisplay[]): Cell[] {
  const open = CELLS.filter((cell) => cells[cell]?.mark === 'unexplored');
  const most = Math.max(0, ...open.map((cell) => chances[cell] ?? 0));
  return most > 0 ? open.filter((cell) => (chances[cell] ?? 0) > most - TIE) : [];
}

/** `share` is a cell's chance beside the likeliest's, from 0 to 1. */
export function shadeOf(share: number): { fill: string; ink: string } {
  const [from, to, along] = share < 0.5 ? [COLD, MILD, share * 2] : [MILD, HOT, share * 2 - 1];
  const channels = from.map((low, index) => Math.round(low + ((to[index] ?? low) - low) * along));
  return { fill: `rgb(${channels.join(' ')})`, ink: share < BRIGHT ? '#fff' : '#000' };
}

export function describeChance(
  { chances, likeliest, exact }: Heat,
  cell: Cell,
): string | undefined {
  if (chances.length === 0) return undefined;
  const kind = likeliest.includes(cell) ? 'likeliest' : 'cell';
  return t(`heat.${kind}.${precisionOf(exact)}`, { chance: percent(chances[cell] ?? 0) });
}
