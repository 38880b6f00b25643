import { describe, expect, it } from 'vitest';
import { cellUnder, cursorAfter, pointIn, transformTo } from './geometry';

describe('the cell under the pointer', () => {
  const board = { left: 100, top: 50, width: 400, height: 400 };

  it.each([
    ['the top-left corner', 100, 50, 0],
    ['the last pixel of the first cell', 139, 89, 0],
    ['the first pixel of the next cell', 140, 50, 1],
    ['the bottom-right corner', 499, 449, 99],
    ['just left of the board', 99, 200, undefined],
    ['just right of the board', 500, 200, undefined],
    ['just above the board', 200, 49, undefined],
    ['just below the board', 200, 450, undefined],
  ])('at %s', (_, clientX, clientY, cell) => {
    expect(cellUnder(pointIn(board, { clientX, clientY }))).toBe(cell);
  });
});

describe('the cursor', () => {
  it.each([
    ['ArrowUp', 45, 35],
    ['ArrowDown', 45, 55],
    ['ArrowLeft', 45, 44],
    ['ArrowRight', 45, 46],
    ['Home', 45, 40],
    ['End', 45, 49],
    ['PageUp', 45, 5],
    ['PageDown', 45, 95],
    ['ArrowUp', 5, 5],
    ['ArrowDown', 95, 95],
    ['ArrowLeft', 40, 40],
    ['ArrowRight', 49, 49],
    ['Tab', 45, undefined],
  ])('goes with %s from %i to %s', (key, from, to) => {
    expect(cursorAfter(key, from)).toBe(to);
  });
});

it.each([
  ['h', 'translate(80px, 120px) rotate(0deg)'],
  ['v', 'translate(120px, 120px) rotate(90deg)'],
] as const)('lays a drawing on its first cell when it lies %s', (orientation, transform) => {
  expect(transformTo({ x: 2, y: 3 }, orientation)).toBe(transform);
});
