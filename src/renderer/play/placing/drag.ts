import type { Cell } from '../../../game/cell';
import type { Fleet } from '../../../game/fleet';
import { moveShip } from '../../../game/placing';
import { fail, succeed, type Result } from '../../../game/result';
import { shipName, type Rules } from '../../../game/rules';
import { cellsOf, covers, type Placement, type Ship } from '../../../game/ship';
import { cellUnder, cornerOf, type Point } from '../../board/geometry';

/** A ship in the player's hand. The fleet itself does not change until it is dropped. */
export interface DraggedShip {
  /** The ship, turned as it is held. */
  readonly ship: Ship;
  /** Which of its cells is held, counted from the top left. */
  readonly along: number;
  /** The top-left corner of that cell, wherever it has been carried. */
  readonly at: Point;
}

export function gripAt(fleet: readonly Ship[], cell: Cell): DraggedShip | undefined {
  const ship = fleet.find((candidate) => covers(candidate, cell));
  return ship && { ship, along: cellsOf(ship).indexOf(cell), at: cornerOf(cell) };
}

export function turnGrip(grip: DraggedShip): DraggedShip {
  const orientation = grip.ship.orientation === 'h' ? 'v' : 'h';
  return { ...grip, ship: { ...grip.ship, orientation } };
}

/** The top-left corner of the whole ship. */
export function heldCorner({ ship, along, at }: DraggedShip): Point {
  return ship.orientation === 'h' ? { x: at.x - along, y: at.y } : { x: at.x, y: at.y - along };
}

/** The same, snapped to the nearest cell, which may be off the board. */
export function landingCorner(grip: DraggedShip): Point {
  const { x, y } = heldCorner(grip);
  return { x: Math.round(x), y: Math.round(y) };
}

/** Carries a ship to a tapped cell: by its middle, or else by the nearest part with which it fits. */
export function carryTo(rules: Rules, fleet: Fleet, ship: Ship, cell: Cell): DraggedShip {
  const middle = { ship, along: Math.floor((ship.length - 1) / 2), at: cornerOf(cell) };
  const offCentre = ({ along }: DraggedShip): number => Math.abs(along - middle.along);
  const grips = cellsOf(ship).map((_, along) => ({ ...middle, along }));
  grips.sort((a, b) => offCentre(a) - offCentre(b));
  return grips.find((grip) => dropResult(rules, fleet, grip).ok) ?? middle;
}

/** Where a drop would put the ship, or why it would go back. */
export function dropResult(rules: Rules, fleet: Fleet, grip: DraggedShip): Result<Placement> {
  const { name, index, orientation } = grip.ship;
  const cell = cellUnder(landingCorner(grip));
  if (cell === undefined) return fail('placing.off-board', { ship: shipName({ name }) });
  const moved = moveShip(rules, fleet, index, { cell, orientation });
  return moved.ok ? succeed({ cell, orientation }) : moved;
}
