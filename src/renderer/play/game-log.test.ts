import { expect, it } from 'vitest';
import { interleave } from './game-log';

it.each([
  [[], 'A1 B2'],
  [[0], '1 A1 B2'],
  [[1, 1], 'A1 1 2 B2'],
  [[0, 1, 2, 2], '1 A1 2 B2 3 4'],
  [[5], 'A1 B2 1'],
])('places lines said after %j shots', (places, order) => {
  const lines = places.map((shots, index) => ({ id: index + 1, shots }));
  const entries = interleave(['A1', 'B2'], lines);
  expect(entries.map((entry) => ('shot' in entry ? entry.shot : entry.line.id)).join(' ')).toBe(
    order,
  );
});
