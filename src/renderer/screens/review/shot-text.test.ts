import { expect, test } from 'vitest';
import { describeChoice } from './shot-text';

test.each([
  [0, {}, true, 'Its chance was 8%, and no cell was likelier.'],
  [44, {}, true, 'Its chance was 8%. The expert might fire there too.'],
  [44, { better: 1 }, true, 'Its chance was 8%. The likeliest, E5, had 21%.'],
  [44, { better: 1 }, false, 'Its chance was about 8%. The likeliest, E5, had about 21%.'],
  [
    44,
    { better: 1, mistake: 'left-wounded' },
    true,
    'Left a wounded ship. A2 was better, with 20% against 8%.',
  ],
])('a shot at A1 with %d likeliest, judged %j, exact %s', (likeliest, judged, exact, text) => {
  const rated = { cell: 0, hit: false, chance: 0.08, likeliest, likeliestChance: 0.21 };
  expect(describeChoice(rated, judged, [0.08, 0.2], exact)).toBe(text);
});

test('a chance is the one that the board shows', () => {
  const rated = { cell: 0, chance: 0.1946, likeliest: 1, likeliestChance: 0.2146 };
  expect(describeChoice(rated, { better: 1 }, [0.195, 0.215], true)).toMatch(/20%.*22%/);
});
