import { assert, expect, it } from 'vitest';
import { parseFleet } from '../../../game/fleet';
import { RULES } from '../../../game/rules';
import { formatPlacement } from '../../../game/ship';
import { carryTo, gripAt, dropResult, turnGrip } from './drag';

const parsed = parseFleet(RULES.classic, 'A1h G1h H1h I1h J1h');
assert(parsed.ok);
const fleet = parsed.value;

it('finds no grip on open water', () => {
  expect(gripAt(fleet, 55)).toBeUndefined();
});

it.each([
  { x: 2, y: 0, turned: false, lands: 'A1h' },
  { x: 7, y: 0, turned: false, lands: 'A6h' },
  { x: 7.4, y: -0.4, turned: false, lands: 'A6h' },
  { x: 4.6, y: 1.5, turned: false, lands: 'C4h' },
  { x: 8, y: 0, turned: false, lands: 'off-board' },
  { x: 1, y: 3, turned: false, lands: 'off-board' },
  { x: 12, y: 3, turned: false, lands: 'off-board' },
  { x: 4, y: 6, turned: false, lands: 'overlap' },
  { x: 8, y: 2, turned: true, lands: 'A9v' },
  { x: 8, y: 1, turned: true, lands: 'off-board' },
])('carries the Carrier by its middle to $x, $y (turned: $turned): $lands', (row) => {
  const grip = gripAt(fleet, 2);
  assert(grip);
  const carried = { ...(row.turned ? turnGrip(grip) : grip), at: { x: row.x, y: row.y } };
  const landing = dropResult(RULES.classic, fleet, carried);
  expect(landing.ok ? formatPlacement(landing.value) : landing.code.split('.')[1]).toBe(row.lands);
});

it.each([
  { tapped: 35, lands: 'D4h' },
  { tapped: 30, lands: 'D1h' },
  { tapped: 38, lands: 'D6h' },
])('carries the Carrier to cell $tapped as $lands', ({ tapped, lands }) => {
  const carrier = gripAt(fleet, 0)?.ship;
  assert(carrier);
  const landing = dropResult(RULES.classic, fleet, carryTo(RULES.classic, fleet, carrier, tapped));
  expect(landing.ok && formatPlacement(landing.value)).toBe(lands);
});
