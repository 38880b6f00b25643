import { expect, test } from 'vitest';
import { formatUptime } from './status-page';

test.for([
  [0, '0 s'],
  [59, '59 s'],
  [60, '1 min 0 s'],
  [3599, '59 min 59 s'],
  [3600, '1 h 0 min'],
  [86_399, '23 h 59 min'],
  [86_400, '1 d 0 h'],
  [400 * 86_400 + 7261, '400 d 2 h'],
] as const)('an uptime of %i s reads %s', ([seconds, text]) => {
  expect(formatUptime(seconds)).toBe(text);
});
