import { expect, it } from 'vitest';
import type { Cue } from './definitions';
import { createSchedule } from './schedule';

// Each step is a cue, when it is asked for, and when it should begin, in milliseconds.
it.each<[string, ...[Cue, number, number][]]>([
  ['a quick answer waits for its shell', ['shot.enemy', 0, 0], ['splash', 30, 200]],
  ['a slow answer is heard at once', ['shot.enemy', 0, 0], ['splash', 900, 900]],
  ['the turn follows the answer', ['shot.own', 0, 0], ['hit.own', 0, 200], ['turn', 0, 550]],
  ['a reply is not held up', ['sinking.enemy', 0, 0], ['shot.own', 650, 650], ['splash', 650, 850]],
  ['chat waits for nothing', ['win', 0, 0], ['chat', 10, 10]],
])('%s', (_name, ...steps) => {
  const schedule = createSchedule();
  for (const [cue, now, time] of steps) expect(schedule(cue, now / 1000)).toBeCloseTo(time / 1000);
});
