import { expect, test } from 'vitest';
import { LOST, raceIn, racersWith } from '../../../../test/support/race-views';
import { toText } from '../../text/language';
import { describeNewBest, storyOf } from './story';

const WON = { result: 'win', reason: 'sunk', verdict: 'verified' };
const OUT = { result: 'lose', reason: 'out', verdict: 'verified' };

const fired = (hits: number, misses: number) => ({
  shots: [...Array(hits).fill({ result: 'hit' }), ...Array(misses).fill({ result: 'miss' })],
  missesLeft: 40 - misses,
});
const alone = (solo = {}) => ({ referee: 'alone', racers: racersWith({}), solo });
const field = { racers: racersWith({ hits: 17 }, { hits: 15 }, { hits: 9 }) };

test.each([
  [
    WON,
    { ...fired(17, 23), ...alone({ par: 43 }) },
    'You win! / You were three shots faster than the expert!',
  ],
  [WON, { ...fired(17, 23), ...alone({ par: 40 }) }, 'You win! / You were as fast as the expert.'],
  [
    WON,
    { ...fired(17, 24), ...alone({ par: 39 }) },
    'You win! / You finished two shots behind the expert.',
  ],
  [WON, { ...fired(17, 23), ...alone() }, 'You win! / You sank the fleet in 40 shots.'],
  [WON, { ...fired(17, 23), ...field }, 'You win! / You got there first, two hits ahead of Grace.'],
  [
    WON,
    { ...fired(17, 23), ...field, running: true },
    'You win! / You sank the fleet in 40 shots.',
  ],
  [LOST, fired(16, 20), 'Grace wins / So close! You were only one hit from winning.'],
  [OUT, { ...fired(5, 40), ...alone() }, 'The fleet got away / You had 12 hits still to go.'],
  [OUT, fired(5, 40), 'No winner / Everyone is out.'],
])('story %#', (ending, change, text) => {
  const { headline, story } = storyOf(raceIn('Over', change), ending);
  expect(`${toText(headline)} / ${toText(story)}`).toBe(text);
});

test.each([
  [undefined, 'Your first win racing alone!'],
  [{ shots: 41, seconds: 67 }, 'Your best yet: 40 shots!'],
  [{ shots: 40, seconds: 68 }, 'Your fastest yet: 1:07!'],
  [{ shots: 41, seconds: 68 }, 'Your best yet: 40 shots in 1:07!'],
  [{ shots: 40, seconds: 67 }, ''],
])('40 shots and 1:07, after a best of %j', (bestBefore, text) => {
  const race = raceIn('Over', alone({ best: { shots: 40, seconds: 67 }, bestBefore }));
  expect(toText(describeNewBest(race) ?? [])).toBe(text);
});
