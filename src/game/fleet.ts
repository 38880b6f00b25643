import { CELLS, formatCell } from './cell';
import { pick, type Random } from './random';
import { fail, succeed, type Result } from './result';
import { shipName, rulesName, type Rules } from './rules';
import {
  clash,
  formatPlacement,
  gap,
  isOnBoard,
  parsePlacement,
  shipAt,
  type Hull,
  type Placement,
  type Ship,
} from './ship';
import { foldTyped } from './text';

/** One placement for each ship, in the rules' order. Not yet checked. */
export type Layout = readonly Placement[];

declare const legal: unique symbol;

/** A layout that obeys the rules. Only `checkFleet` makes one. */
export type Fleet = readonly Ship[] & { readonly [legal]: true };

/** Of two ships that clash, the failure leads with the one that was `moved`, or else the later. */
export function checkFleet(rules: Rules, layout: Layout, moved?: number): Result<Fleet> {
  if (layout.length !== rules.ships.length) {
    const counts = { wanted: rules.ships.length, given: layout.length };
    return fail('fleet.count', { rules: rulesName(rules.name), ...counts });
  }
  const ships = layout.map((placement, index) => shipAt(rules, index, placement));
  const named = (ship: Ship) => ({ ship: shipName(ship), cell: formatCell(ship.cell) });

  for (const ship of ships) {
    if (!isOnBoard(ship)) return fail('fleet.off-board', named(ship));
    const earlier = ships.slice(0, ship.index).find((other) => clash(rules, ship, other));
    if (!earlier) continue;
    const [first, other] = earlier.index === moved ? [earlier, ship] : [ship, earlier];
    const pair = { ...named(first), other: shipName(other), otherCell: formatCell(other.cell) };
    return fail(gap(first, other) === 0 ? 'fleet.overlap' : 'fleet.touch', pair);
  }
  return succeed(ships as readonly Ship[] as Fleet);
}

/** For a layout that the program has made itself, in which a fault is a bug. */
export function legalFleet(rules: Rules, layout: Layout): Fleet {
  const fleet = checkFleet(rules, layout);
  if (!fleet.ok) throw new Error(`The fleet is not legal: ${fleet.code}`);
  return fleet.value;
}

const hullsByLength = new Map<number, readonly Hull[]>();

/** Every way that a ship of this length lies on an empty board, each once. */
export function hullsOf(length: number): readonly Hull[] {
  let hulls = hullsByLength.get(length);
  if (!hulls) {
    const orientations = length === 1 ? (['h'] as const) : (['h', 'v'] as const);
    hulls = orientations
      .flatMap((orientation) => CELLS.map((cell) => ({ cell, orientation, length })))
      .filter(isOnBoard);
    hullsByLength.set(length, hulls);
  }
  return hulls;
}

/**
 * Draws ships until they make a fleet. A clash starts the whole fleet again, because retrying only
 * the last ship would favour layouts that leave it few places.
 */
export function drawFleet(rules: Rules, draw: (length: number) => Hull): Fleet {
  let hulls: Hull[] = [];
  for (let next = rules.ships[0]; next; next = rules.ships[hulls.length]) {
    const hull = draw(next.length);
    if (hulls.some((other) => clash(rules, hull, other))) hulls = [];
    else hulls.push(hull);
  }
  return legalFleet(rules, hulls);
}

/** Every legal fleet is equally likely. */
export function randomFleet(rules: Rules, random: Random): Fleet {
  return drawFleet(rules, (length) => pick(hullsOf(length), random));
}

export function formatFleet(layout: Layout): string {
  return layout.map(formatPlacement).join(' ');
}

/** Reads `A1h C3v …`, with spaces, commas or semicolons between ships. */
export function parseLayout(text: string): Result<Layout> {
  const layout: Placement[] = [];
  for (const token of foldTyped(text).match(/[^\s,;"']+/g) ?? []) {
    const placement = parsePlacement(token);
    if (!placement.ok) return placement;
    layout.push(placement.value);
  }
  return succeed(layout);
}

export function parseFleet(rules: Rules, text: string): Result<Fleet> {
  const layout = parseLayout(text);
  return layout.ok ? checkFleet(rules, layout.value) : layout;
}
