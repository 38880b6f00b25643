import { ROW_LETTERS, SIZE, latinCapital, parseCell, type Cell } from '../../game/cell';
import { fail, succeed, type Result } from '../../game/result';
import { foldTyped } from '../../game/text';

export interface Line {
  readonly axis: 'row' | 'column';
  /** Counted from 0. */
  readonly index: number;
}

export type Command =
  | { readonly kind: 'line'; readonly board: 'own' | 'enemy'; readonly line: Line }
  | { readonly kind: 'last'; readonly count: number }
  | { readonly kind: 'fleet' | 'help' };

export type TypedInput = Command | { readonly kind: 'fire'; readonly cell: Cell };

const LATEST_SHOTS = 4;

function parseLine(mine: boolean, axis: Line['axis'], which: string): Result<TypedInput> {
  const index =
    axis === 'row' ? Array.from(ROW_LETTERS).indexOf(latinCapital(which)) : Number(which) - 1;
  if (Number.isInteger(index) && index >= 0 && index < SIZE) {
    return succeed({ kind: 'line', board: mine ? 'own' : 'enemy', line: { axis, index } });
  }
  return fail(axis === 'row' ? 'command.bad-row' : 'command.bad-column');
}

function parseLast(count: string): Result<TypedInput> {
  if (count === '') return succeed({ kind: 'last', count: LATEST_SHOTS });
  return /^0*[1-9]\d*$/.test(count)
    ? succeed({ kind: 'last', count: Number(count) })
    : fail('command.bad-count');
}

/**
 * Reads a cell or a command. A cell has exactly one letter and every command has at least three,
 * so neither can be taken for the other.
 */
export function parseTypedInput(text: string): Result<TypedInput> {
  const cell = parseCell(text);
  if (cell.ok) return succeed({ kind: 'fire', cell: cell.value });

  const folded = foldTyped(text).toUpperCase();
  const packed = folded.replace(/[\s.,:;!?'"‘’“”]/g, '');
  if (packed === 'HELP' || folded === '?') return succeed({ kind: 'help' });
  if (/^(MY)?FLEET$/.test(packed)) return succeed({ kind: 'fleet' });

  const [, my, axis, which = ''] = /^(MY)?(ROW|COLUMN|COL)(\p{L}?|-?\d+)$/u.exec(packed) ?? [];
  if (axis) return parseLine(my !== undefined, axis === 'ROW' ? 'row' : 'column', which);

  const [, count] = /^LAST(-?\d*)(?:SHOTS?)?$/.exec(packed) ?? [];
  if (count !== undefined) return parseLast(count);

  return /\p{L}{2}/u.test(folded) ? fail('command.unknown') : cell;
}
