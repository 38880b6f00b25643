import { expect, test } from 'vitest';
import { toText } from './language';
import { retryStory } from './retry';

test.each([
  [39, true, true, /39 shots against 47 .* 8 shots faster/],
  [48, true, true, /48 shots against 47 .* one shot slower/],
  [47, true, true, /47 shots, just as in the original/],
  [50, true, false, /50 shots\. In the original game it got away/],
  [30, false, true, /got away this time.* sunk in 47 shots/],
  [30, false, false, /got away, as it did/],
])(
  'a retry of %d shots (won: %s) is set beside one of 47 (won: %s)',
  (shots, won, sankAll, story) => {
    expect(toText(retryStory({ original: { shots: 47, sankAll } }, shots, won))).toMatch(story);
  },
);
