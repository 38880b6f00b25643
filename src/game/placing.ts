import { columnOf, rowOf, type Cell } from './cell';
import { checkFleet, hullsOf, type Fleet } from './fleet';
import { fail, type Result } from './result';
import { shipName, type Rules } from './rules';
import { cellsOf, covers, type Hull, type Placement, type Ship } from './ship';

export function moveShip(rules: Rules, fleet: Fleet, index: number, to: Placement): Result<Fleet> {
  if (!fleet[index]) return fail('fleet.no-such-ship');
  return checkFleet(
    rules,
    fleet.map((ship) => (ship.index === index ? to : ship)),
    index,
  );
}

/** How far a turned hull is from a pure turn about the pivot, squared. */
function nudge(ship: Ship, pivot: Cell, turned: Hull): number {
  const along = cellsOf(ship).indexOf(pivot);
  const row = rowOf(pivot) - (turned.orientation === 'v' ? along : 0);
  const column = columnOf(pivot) - (turned.orientation === 'h' ? along : 0);
  return (rowOf(turned.cell) - row) ** 2 + (columnOf(turned.cell) - column) ** 2;
}

/** Turns a ship about one of its cells (its first, by default), nudged to the nearest free place. */
export function turnShip(rules: Rules, fleet: Fleet, index: number, about?: Cell): Result<Fleet> {
  const ship = fleet[index];
  if (!ship) return fail('fleet.no-such-ship');
  if (ship.length === 1) return checkFleet(rules, fleet);

  const pivot = about !== undefined && covers(ship, about) ? about : ship.cell;
  const nearestFirst = hullsOf(ship.length)
    .filter((hull) => hull.orientation !== ship.orientation)
    .sort((a, b) => nudge(ship, pivot, a) - nudge(ship, pivot, b));
  for (const hull of nearestFirst) {
    const turned = moveShip(rules, fleet, index, hull);
    if (turned.ok) return turned;
  }
  return fail('fleet.no-room', { ship: shipName(ship) });
}
