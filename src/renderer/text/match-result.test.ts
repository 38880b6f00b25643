import { expect, it } from 'vitest';
import { english } from '../../../test/support/english';
import type { ResultView } from '../../machine/api/view';
import { describeVerdict, endingPrompt, verdictToTell } from './match-result';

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
  [{ reason: 'resigned' }, 'Victory', 'Grace resigned.'],
  [{ reason: 'cheated' }, 'Victory', 'caught cheating'],
  [{ result: 'lose' }, 'Defeat', 'sank your whole fleet'],
  [{ result: 'lose', counts: false }, 'Their win is not proven', 'not scored until'],
  [{ result: 'lose', counts: false, checking: true }, 'Match over', 'sank your whole fleet'],
  [{ checking: true }, 'Victory', 'You sank their whole fleet.'],
  [
    { result: 'lose', reason: 'left', counts: false },
    'They claim the win',
    'Grace claimed that you had left. It is not scored',
  ],
  [{ result: 'none', reason: 'resigned' }, 'No result', 'You both resigned.'],
  [{ result: 'none', reason: 'left' }, 'No result', 'two claims cancel'],
  [{ result: 'none', reason: 'left', absent: 'me' }, 'No result', 'this app was asleep'],
  [{ result: 'none', reason: 'left', absent: 'opponent' }, 'No result', 'Grace was away'],
])('heads the ending %j "%s"', (change, headline, why) => {
  const prompt = english(endingPrompt({ ...won, ...change }, 'Grace', true));
  expect(prompt.headline).toBe(headline);
  expect([prompt.news].flat().join(' ')).toContain(why);
});

it('blames nobody for a match that never began', () => {
  const prompt = english(
    endingPrompt({ ...won, result: 'none', reason: 'resigned' }, 'Grace', false),
  );
  expect(prompt.news).toBe('The match ended before the first shot.');
});

it.each<[Partial<ResultView>, string]>([
  [{ rematch: 'offered' }, 'Grace wants a rematch.'],
  [{ rematch: 'asked' }, 'Waiting for Grace to accept the rematch.'],
  [{ rematch: 'unavailable', opponentLeft: true }, 'Grace has left.'],
])('says what comes after %j', (change, advice) => {
  expect(english(endingPrompt({ ...won, ...change }, 'Grace', true)).advice).toBe(advice);
});

const lie = { kind: 'false-miss', shot: { number: 3, cell: 16 } } as const;

it.each<[Partial<ResultView>, string]>([
  [{}, 'every answer was true'],
  [{ verdict: 'unverified' }, 'Grace has not revealed a fleet'],
  [{ verdict: 'cheated', cheat: { ...lie, by: 'guest' } }, 'Grace lied. Shot 3, at B7,'],
  [{ verdict: 'cheated', cheat: { ...lie, by: 'host' } }, 'Your side lied. Shot 3, at B7,'],
])('gives the host the verdict on %j', (change, words) => {
  expect(english(describeVerdict({ ...won, ...change }, 'host', 'Grace'))).toContain(words);
});

it.each<[Partial<ResultView>, 'a person' | 'the computer', string | undefined]>([
  [{}, 'a person', 'verified'],
  [{}, 'the computer', undefined],
  [{ verdict: 'unverified' }, 'a person', 'unverified'],
  [{ verdict: 'unverified', checking: true }, 'a person', undefined],
  [{ result: 'lose', reason: 'left' }, 'a person', undefined],
  [{ verdict: 'cheated' }, 'the computer', 'cheated'],
])('of %j against %s, tells the verdict %s', (change, opponent, told) => {
  expect(verdictToTell({ ...won, ...change }, opponent === 'the computer')).toBe(told);
});
