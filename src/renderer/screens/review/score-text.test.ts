import { expect, test } from 'vitest';
import { scoreOf } from '../../../game/review/par';
import { percent } from '../../board/heat';
import { chanceFor, termsOf } from './score-text';

const read = (player, byExpert = false) =>
  Object.values(termsOf({ shots: [{}], skillCost: 0, ...player }, byExpert)).map(
    ({ figure, text }) => `${figure} ${text}`,
  );

function scored(fired, skillCost, toFinish = 0) {
  const score = scoreOf({ par: 44.4, skillCost, fired, toFinish });
  return { fleet: [], fleetGrade: { lasts: 44.4 }, skillCost: score.skillCost, score };
}

test.each([
  [41, 2.14, 0, '+2.1 Shots lost by aim|−5.5 Shots saved by good luck|41 3.4 better than par'],
  [50, 0, 0, '+0.0 No shots lost by aim|+5.6 Shots lost to bad luck|50 5.6 more than par'],
  [
    38,
    3,
    9.1,
    '+3.0 Shots lost by aim|−0.3 Neither lucky nor unlucky|47.1 38 fired, and about 9.1 more to finish',
  ],
])(
  '%d shots, %d lost by aim and %d to finish read as a sum from par',
  (fired, cost, more, text) => {
    expect(
      read(scored(fired, cost, more))
        .slice(1)
        .join('|'),
    ).toBe(text);
  },
);

test('what the expert has learned is not called luck alone', () => {
  expect(read(scored(25, 0), true)[2]).toBe('−19.4 Luck, and what the expert has learned');
});

test.each([
  [{}, '– The fleet was never revealed'],
  [{ fleet: [] }, '… Being worked out.'],
  [{ fleet: [], rating: {} }, '– Cannot be told'],
])('par is missing for %j', (player, text) => {
  expect(read(player)[0]).toBe(text);
});

test.each([
  [0.335, '34% 66%'],
  [0.395, '40% 60%'],
  [0.002, '<1% >99%'],
  [1, '100% 0%'],
])('a chance of winning of %f and its opposite add up', (chance, text) => {
  const shown = [chanceFor('me', chance), chanceFor('opponent', chance)].map(percent);
  expect(shown.join(' ')).toBe(text);
});
