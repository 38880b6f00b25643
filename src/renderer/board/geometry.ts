import { SIZE, cellAt, columnOf, rowOf, step, type Cell } from '../../game/cell';
import type { Orientation } from '../../game/ship';

/** The side of a cell in the board's drawings. */
export const UNIT = 40;

/** A position in cells from the board's top-left corner. It may be fractional, or off the board. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const cornerOf = (cell: Cell): Point => ({ x: columnOf(cell), y: rowOf(cell) });

export function pointIn(board: Box, pointer: { clientX: number; clientY: number }): Point {
  return {
    x: ((pointer.clientX - board.left) / board.width) * SIZE,
    y: ((pointer.clientY - board.top) / board.height) * SIZE,
  };
}

export function cellUnder({ x, y }: Point): Cell | undefined {
  return step(cellAt(0, 0), Math.floor(y), Math.floor(x));
}

/** Lays a drawing that runs to the right from the origin so that its first cell is at `corner`. */
export function transformTo(corner: Point, orientation: Orientation): string {
  const [x, y, angle] =
    orientation === 'h' ? [corner.x, corner.y, 0] : [corner.x + 1, corner.y, 90];
  return `translate(${String(x * UNIT)}px, ${String(y * UNIT)}px) rotate(${String(angle)}deg)`;
}

/** Where a key takes the cursor, which stops at the edges. Undefined for any other key. */
export function cursorAfter(key: string, cell: Cell): Cell | undefined {
  const last = SIZE - 1;
  const moves: Partial<Record<string, Cell>> = {
    ArrowUp: step(cell, -1, 0) ?? cell,
    ArrowDown: step(cell, 1, 0) ?? cell,
    ArrowLeft: step(cell, 0, -1) ?? cell,
    ArrowRight: step(cell, 0, 1) ?? cell,
    Home: cellAt(rowOf(cell), 0),
    End: cellAt(rowOf(cell), last),
    PageUp: cellAt(0, columnOf(cell)),
    PageDown: cellAt(last, columnOf(cell)),
  };
  return moves[key];
}
