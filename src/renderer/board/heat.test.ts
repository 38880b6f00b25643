import { expect, test } from 'vitest';
import { CELLS } from '../../game/cell';
import { cellDisplays } from './cell-display';
import { describeChance, likeliestCells, percent, shadeOf } from './heat';

test.each([
  [0, '0%'],
  [0.004, '<1%'],
  [0.214, '21%'],
  [0.996, '>99%'],
  [1, '100%'],
])('a chance of %d reads %s', (chance, text) => {
  expect(percent(chance)).toBe(text);
});

test.each<[string, Record<number, number>, number[]]>([
  ['an open hit is passed over', { 0: 1, 1: 0.6, 2: 0.4 }, [1]],
  ['ties are all named', { 1: 0.3, 10: 0.1 + 0.2 }, [1, 10]],
  ['there is none when no layout fits', {}, []],
])('likeliest: %s', (_, chances, cells) => {
  const faces = cellDisplays([{ cell: 0, result: 'hit' }], [], 'unexplored');
  const all = CELLS.map((cell) => chances[cell] ?? 0);
  expect(likeliestCells(all, faces)).toEqual(cells);
});

test.each([
  [0, true, '10% chance'],
  [1, true, '50% chance, likeliest'],
  [0, false, 'about 10% chance'],
])('cell %d, exact %s, is described as "%s"', (cell, exact, text) => {
  expect(describeChance({ chances: [0.1, 0.5], likeliest: [1], exact }, cell)).toBe(text);
});

test('the shades only brighten, and a figure has AA contrast on each', () => {
  let darker = 0;
  for (let share = 0; share <= 1000; share++) {
    const { fill, ink } = shadeOf(share / 1000);
    const [r = 0, g = 0, b = 0] = (fill.match(/\d+/g) ?? []).map((channel) => {
      const value = Number(channel) / 255;
      return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
    });
    const luminance = 0.2126 * r + 0.7152 * g + 0.0722 * b;
    const contrast = ink === '#fff' ? 1.05 / (luminance + 0.05) : (luminance + 0.05) / 0.05;
    expect(luminance).toBeGreaterThanOrEqual(darker);
    expect(contrast, fill).toBeGreaterThanOrEqual(4.5);
    darker = luminance;
  }
});
