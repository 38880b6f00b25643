import { expect, test } from 'vitest';
import type { Tally } from '../tally';
import { simulateMelees } from './series';

test('a melee’s players agree and finish, whatever the links, the disks and the others do', () => {
  const mustHappen = [
    ...['crashes', 'torn', 'refusedWrites', 'dropped', 'duplicated', 'second melees'],
    ...['shape: chain', 'shape: some pairs apart', 'players: 3', 'players: 6', 'the opener went'],
    ...['twist: brief crash', 'twist: long split', 'seen put out: left', 'seen put out: silent'],
    ...['ended: win', 'ended: alone'],
  ];
  const tally: Tally = {};
  const missing = () => mustHappen.filter((name) => !tally[name]);
  for (let seed = 0; seed < 200 && (seed < 25 || missing().length > 0); seed++) {
    simulateMelees(seed, tally);
  }
  expect(missing()).toEqual([]);
});
