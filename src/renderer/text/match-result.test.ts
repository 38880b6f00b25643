import { expect, it } from 'vitest';
import type { ResultView } from '../../machine/api/view';
import { describeVerdict, endingPrompt } from './match-result';

const won: ResultView = {
  result: 'win',
  reason: 'sunk',
  verdict: 'verified',
  counts: true,
  rematch: 'open',
  opponentLeft: false,
};

it.each<[Partial<ResultView>, string, string]>([
  [{}, 'Victory', 'You sank their whole fleet.'],
  [{ reason: 'resigned' }, 'Victory', '{opponent} resigned.'],
  [{ reason: 'cheated' }, 'Victory', 'caught cheating'],
  [{ result: 'lose' }, 'Defeat', 'sank your whole fleet'],
  [{ result: 'lose', counts: false }, 'Win not proven', 'Nothing is scored'],
  [{ result: 'lose', reason: 'left', counts: false }, 'Win claimed', 'not scored against you'],
  [{ result: 'none', reason: 'resigned' }, 'No result', 'You both resigned.'],
  [{ result: 'none', reason: 'left' }, 'No result', 'two claims cancel'],
])('heads the ending %j "%s"', (change, headline, why) => {
  const prompt = endingPrompt({ ...won, ...change }, true);
  expect(prompt.headline).toBe(headline);
  expect(prompt.news).toContain(why);
});

it('blames nobody for a match that never began', () => {
  const prompt = endingPrompt({ ...won, result: 'none', reason: 'resigned' }, false);
  expect(prompt.news).toBe('The match ended before the first shot.');
});

it.each<[Partial<ResultView>, string]>([
  [{ rematch: 'offered' }, '{opponent} wants a rematch.'],
  [{ rematch: 'asked' }, 'Waiting for {opponent} to accept the rematch.'],
  [{ rematch: 'unavailable', opponentLeft: true }, '{opponent} has left.'],
])('says what comes after %j', (change, advice) => {
  expect(endingPrompt({ ...won, ...change }, true).advice).toBe(advice);
});

const lie = { kind: 'false-miss', shot: { number: 3, cell: 16 } } as const;

it.each<[Partial<ResultView>, string]>([
  [{}, 'every answer was true'],
  [{ verdict: 'unverified' }, '{opponent} has not revealed a fleet'],
  [{ verdict: 'cheated', cheat: { ...lie, by: 'guest' } }, '{opponent} lied. Shot 3, at B7,'],
  [{ verdict: 'cheated', cheat: { ...lie, by: 'host' } }, 'Your side lied. Shot 3, at B7,'],
])('gives the host the verdict on %j', (change, words) => {
  expect(describeVerdict({ ...won, ...change }, 'host')).toContain(words);
});
