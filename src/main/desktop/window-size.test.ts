import { expect, it } from 'vitest';
import { fitSize } from './window-size';

const size = (width: number, height: number) => ({ width, height, maximized: false });

it.each([
  ['is 1280×760 at first', undefined, size(1920, 1080), size(1280, 760)],
  ['is the one remembered', size(1000, 700), size(1920, 1080), size(1000, 700)],
  ['shrinks to a smaller screen', size(3000, 700), size(1366, 728), size(1366, 700)],
  ['is never under 900×600', size(10, 2000), size(800, 500), size(900, 600)],
])('the size %s', (_name, remembered, screen, expected) => {
  expect(fitSize(remembered, screen)).toEqual(expected);
});
