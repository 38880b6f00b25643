import { expect, test } from 'vitest';
import { RULES_NAMES } from '../../src/game/rules';
import { simulate, type Tally } from './series';

test('both ends finish with the same game, whatever the link, the disk and the power do', () => {
  const tally: Tally = {};
  for (let seed = 0; seed < 200; seed++) simulate(seed, tally);

  const mustHappen = [
    ...['crashes', 'torn', 'refusedWrites', 'dropped', 'duplicated'],
    ...['ended: sunk', 'ended: resigned', 'ended: left', 'both resigned', 'both claimed'],
    ...['twist: lostLastMessage', 'lines of chat'],
    ...RULES_NAMES.map((name) => `played out: ${name}`),
  ];
  expect(mustHappen.filter((name) => !tally[name])).toEqual([]);
});
