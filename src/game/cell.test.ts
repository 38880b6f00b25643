import { describe, expect, test } from 'vitest';
import typed from '../../test/cases/typed-input.json';
import { fc } from '../../test/support/arbitraries';
import { english } from '../../test/support/english';
import { CELLS, besides, corners, formatCell, parseCell } from './cell';

const MORE = [
  { typed: 'B7.', cell: 'B7' },
  { typed: '(b, 7)', cell: 'B7' },
  { typed: '"J10"\n', cell: 'J10' },
  { typed: 'b\u20137', cell: 'B7' },
  { typed: '\u200eB\u200b7', cell: 'B7' },
  { typed: 'A1\u200b0', cell: 'A10' },
  { typed: 'B\u0667', cell: 'B7' },
  { typed: 'c/3', cell: 'C3' },
  { typed: '\u04215', cell: 'C5' },
  { typed: '\u04327', cell: 'B7' },
  { typed: '10 \u0458', cell: 'J10' },
  { typed: '\u03b72', cell: 'H2' },
  { typed: '', refuse: 'Type a cell' },
  { typed: 'AB7', refuse: 'rows are A to J' },
  { typed: '\u04117', refuse: 'another alphabet' },
  { typed: 'B7 C8', refuse: 'one cell' },
  { typed: 'B1.5', refuse: 'one cell' },
  { typed: `A${'9'.repeat(400)}`, refuse: 'columns are 1 to 10' },
];
const CASES = [...typed.cells, ...MORE];

describe('parseCell', () => {
  test.each(CASES.filter((row) => row.cell))('reads $typed as $cell', ({ typed, cell }) => {
    const parsed = parseCell(typed);
    expect(parsed.ok && formatCell(parsed.value)).toBe(cell);
  });

  test.each(CASES.filter((row) => row.refuse))('refuses $typed: $refuse', ({ typed, refuse }) => {
    const parsed = parseCell(typed);
    expect(parsed.ok || english(parsed)).toContain(refuse);
  });

  test('undoes formatCell', () => {
    for (const cell of CELLS)
      expect(parseCell(formatCell(cell))).toEqual({ ok: true, value: cell });
  });

  test('gives a cell on the board or a sentence, whatever is typed', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[a-lA-L\d ,-]{0,5}$/));
    fc.assert(
      fc.property(text, (input) => {
        const parsed = parseCell(input);
        expect(parsed.ok ? CELLS.includes(parsed.value) : english(parsed).endsWith('.')).toBe(true);
      }),
      { numRuns: 3000 },
    );
  });
});

test('neighbours do not wrap around an edge', () => {
  expect(besides(9).map(formatCell)).toEqual(['A9', 'B10']);
  expect(corners(90).map(formatCell)).toEqual(['I2']);
});
