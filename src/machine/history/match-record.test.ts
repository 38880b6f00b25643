import { beforeAll, expect, test } from 'vitest';
import { cells, layout, valueOf } from '../../../test/support/notation';
import { TERMS, seal } from '../../../test/support/sealed';
import { RULES } from '../../game/rules';
import { matchReviewSteps, validateMatch } from './match-record';

const FLEET = 'A1h C1h E1h G1h I1h';

/** Both fire at the same cells in turn, and then the guest resigns. */
function reviewOf({
  targets,
  fleet = FLEET,
  rules = RULES.classic,
  alter = (answer) => answer,
  ...rest
}) {
  const terms = { ...TERMS, rules };
  const [host, guest] = ['host', 'guest'].map((seat) => seal(layout(fleet), seat, terms));
  const [mine, theirs] = [guest, host].map((sealed) => sealed.answers(cells(targets)));
  const exchanges = mine.flatMap((answer, index) => [
    { by: 'host', answer: alter(answer) },
    { by: 'guest', answer: theirs[index] },
  ]);
  const transcript = { ...terms, exchanges, host, guest: { ...guest, resigned: true } };
  const names = { host: 'Ada', guest: 'Bo' };
  return matchReviewSteps(
    valueOf(validateMatch({ seat: 'host', names, endedAt: 0, transcript, ...rest })),
  );
}

/** The steps as far as the owner's rating. Each is slow to work out, so the rest are left. */
function ownSteps(game) {
  const steps = [];
  for (const step of reviewOf(game)) {
    steps.push(step);
    if (step.me.rating) break;
  }
  return steps;
}

let twoHits;
beforeAll(() => {
  twoHits = [...reviewOf({ targets: 'A1 A2' })];
});

test('the bare game comes first, then par, then one shot at a time, the owner’s before the other’s', () => {
  const counts = twoHits.map(({ me, opponent }) =>
    [me, opponent].map(({ rated, rating }) => (rating ? 'all' : rated.length)).join(' '),
  );
  expect(counts).toEqual([
    '0 0',
    '0 0',
    '1 0',
    '2 0',
    'all 0',
    'all 0',
    'all 1',
    'all 2',
    'all all',
  ]);
});

test('a shot is rated by the odds from just before it', () => {
  const { me, opponent } = twoHits.at(-1);
  expect(me.heat.map((heat) => heat[0])).toEqual([0.08, 1]);
  expect(me.rated[0]).toMatchObject({ hit: true, chance: expect.closeTo(0.08, 3) });
  // After a hit in the corner, A2 and B1 are alike, and the ship lies on one of them.
  expect(me.rated[1].chance).toBeCloseTo(me.heat[1][10], 2);
  expect(me.rated[1].chance).toBeGreaterThan(0.5);
  expect(me.expertShots).toBeGreaterThan(17);
  expect(opponent.expertShots).toBe(me.expertShots);
});

test('an unfinished hunt is scored with the shots that it still needed', () => {
  const { par, skillCost, luckCost, fired, toFinish } = twoHits.at(-1).me.score;
  expect(toFinish).toBeGreaterThanOrEqual(15);
  expect(par + skillCost + luckCost).toBeCloseTo(fired + toFinish, 9);
});

test.each([
  ['host', ['me', 'opponent'], 1],
  ['guest', ['opponent', 'me'], 0],
])('after the guest resigns, the %s’s chances end at the result', (seat, order, end) => {
  const [{ winChances }] = reviewOf({ targets: 'E5', seat });
  expect(winChances).toEqual({ order, chances: [expect.any(Number), expect.any(Number), end] });
});

test('the computer’s expert is never faulted, since it strays on purpose', () => {
  const [{ me, opponent }] = reviewOf({ targets: 'J9 I10 J10', computer: 'expert' });
  expect(me.skillCost).toBeGreaterThan(1);
  expect(opponent).toMatchObject({ skillCost: 0, lessons: [] });
});

test('answers that no layout fits are rated as having had no chance', () => {
  const alter = (answer) => (answer.cell === 99 ? { ...answer, result: 'hit' } : answer);
  const { me, outcome } = ownSteps({ targets: 'J9 I10 J10 F6', alter }).at(-1);
  expect(outcome.verdict).toBe('cheated');
  expect(me.rated[3]).toMatchObject({ chance: 0, likeliestChance: 0 });
  expect(me.score).toBeUndefined();
  expect([me.rating.skill, me.rating.luck].every(Number.isFinite)).toBe(true);
});

test('an illegal fleet is drawn as far as it can be, and the expert does not try it', () => {
  const { me } = ownSteps({ targets: '', fleet: 'A1h A1v C3h E3h J10h' }).at(-1);
  expect(me.fleet).toHaveLength(4);
  expect(me).toMatchObject({ rating: { hits: 0 } });
  expect([me.expertShots, me.fleetGrade]).toEqual([undefined, undefined]);
});

test('odds that are estimates are said to be so from the start', () => {
  const fleet = 'A1h C1h C5h E1h E4h E7h G1h G3h G5h G7h';
  const steps = ownSteps({ targets: 'J10', fleet, rules: RULES.russian });
  expect(steps[0].exact).toBe(false);
  expect(steps.at(-1).me.expertShots).toBeGreaterThan(20);
});
