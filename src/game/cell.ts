import { fail, succeed, type Result } from './result';
import { foldTyped } from './text';

export const SIZE = 10;
export const CELL_COUNT = SIZE * SIZE;
export const ROW_LETTERS = 'ABCDEFGHIJ';

/** A cell's index, row by row: A1 is 0, A10 is 9 and J10 is 99. */
export type Cell = number;

export const CELLS: readonly Cell[] = Array.from({ length: CELL_COUNT }, (_, cell) => cell);

export const rowOf = (cell: Cell): number => (cell / SIZE) | 0;
export const columnOf = (cell: Cell): number => cell % SIZE;
export const cellAt = (row: number, column: number): Cell => row * SIZE + column;

/** The cell so many rows down and columns to the right, unless that is off the board. */
export function step(cell: Cell, rows: number, columns: number): Cell | undefined {
  const row = rowOf(cell) + rows;
  const column = columnOf(cell) + columns;
  return row >= 0 && row < SIZE && column >= 0 && column < SIZE ? cellAt(row, column) : undefined;
}

/** The cells that share an edge with this one. */
export function besides(cell: Cell): Cell[] {
  return [step(cell, -1, 0), step(cell, 0, -1), step(cell, 0, 1), step(cell, 1, 0)].filter(
    (near) => near !== undefined,
  );
}

/** The cells that share only a corner with this one. */
export function corners(cell: Cell): Cell[] {
  return [step(cell, -1, -1), step(cell, -1, 1), step(cell, 1, -1), step(cell, 1, 1)].filter(
    (near) => near !== undefined,
  );
}

export function formatCell(cell: Cell): string {
  return ROW_LETTERS.charAt(rowOf(cell)) + String(columnOf(cell) + 1);
}

/** Cyrillic and Greek capitals that look like a row's letter, and the letter that each is taken for. */
const LOOKALIKES: Partial<Record<string, string>> = {
  ...{ '\u0410': 'A', '\u0412': 'B', '\u0421': 'C', '\u0500': 'D', '\u0415': 'E' },
  ...{ '\u041d': 'H', '\u04ba': 'H', '\u0406': 'I', '\u04c0': 'I', '\u0408': 'J' },
  ...{ '\u0391': 'A', '\u0392': 'B', '\u0395': 'E', '\u0397': 'H', '\u0399': 'I', '\u037f': 'J' },
};

/** A letter's capital, in the Latin alphabet if it looks like a row's. */
export function latinCapital(letter: string): string {
  const capital = letter.toUpperCase();
  return LOOKALIKES[capital] ?? capital;
}

/** Reads a cell as people type it: either order, any case, with any punctuation around it. */
export function parseCell(text: string): Result<Cell> {
  const folded = foldTyped(text).toUpperCase();
  const [letters, ...moreLetters] = folded.match(/\p{L}+/gu) ?? [];
  const [digits, ...moreDigits] = folded.match(/\d+/g) ?? [];

  if (letters === undefined) {
    return digits === undefined ? fail('cell.empty') : fail('cell.no-row');
  }
  if (digits === undefined) return fail('cell.no-column');
  if (moreLetters.length + moreDigits.length > 0) return fail('cell.several');

  const row = letters.length === 1 ? ROW_LETTERS.indexOf(latinCapital(letters)) : -1;
  const column = Number(digits) - 1;
  if (row < 0)
    return fail(/\p{Script=Latin}/u.test(letters) ? 'cell.bad-row' : 'cell.other-alphabet');
  if (column < 0 || column >= SIZE) return fail('cell.bad-column');
  return succeed(cellAt(row, column));
}
