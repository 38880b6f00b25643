import { describe, expect, test } from 'vitest';
import { SimulatedClock } from '../../../test/simulation/clock';
import { simulatedMatch } from '../../../test/simulation/match';
import { ROUND_TEXT } from '../../../test/support/records';
import { CELLS } from '../../game/cell';
import { STRATEGIES } from '../../game/computer/strategy';
import type { RulesName } from '../../game/rules';
import { cellsOf } from '../../game/ship';
import { parseRecord } from '../../main/store/record/read';
import { nodeEnvironment } from '../../main/system/environment';
import { reviewSteps, validateRecord } from '../history/record';
import { openRetry } from './open-retry';

const MINUTE = 60_000;

function reviewOf(record) {
  const [review] = reviewSteps(record, 'own.json');
  return review;
}

/** A seat's review of the last match of a series, and its View before each shot of that match. */
function played(rules: RulesName, seat = 'host', matches = 1) {
  const bot = (seed: string) => ({ strategy: STRATEGIES.hard, seed, delayMs: 50, matches });
  const { clock, ...devices } = simulatedMatch({ rules, host: bot('a'), guest: bot('b') });
  for (const device of [devices.host, devices.guest]) device.boot();
  const { player } = devices[seat];
  const views = { me: new Map(), opponent: new Map() };
  player.subscribe(() => {
    const view = player.view();
    const side = { Attacking: 'me', Waiting: 'opponent' }[view?.state];
    if (!side || view.number !== matches) return;
    views[side].set(view.shots.filter(({ by }) => by === side).length, view);
  });
  clock.run(MINUTE);
  return { review: reviewOf(validateRecord(player.live.record).value), views };
}

/** A retry, with the first View that it shows. */
function retried(review, step: number, side = 'me') {
  const clock = new SimulatedClock();
  const retry = openRetry({ ...nodeEnvironment, clock }, review, { side, step }).value;
  expect(clock.runUntil(() => retry.view() !== undefined, 300)).toBe(true);
  const playOut = (cells: readonly number[]) => {
    for (const cell of cells) {
      clock.runUntil(() => /Attacking|Aiming|Win|Lose|Over/.test(retry.view().state), MINUTE);
      retry.session.move({ type: 'fire', cell });
      clock.run(10);
    }
    clock.run(MINUTE);
    return retry.view();
  };
  return { clock, retry, first: retry.view(), playOut };
}

const positionIn = ({ state, shots, shotsLeft, fleet }) => ({ state, shots, shotsLeft, fleet });
const myShots = ({ shots }) => shots.filter(({ by }) => by === 'me');
const withoutBy = (shots) => shots.map((shot) => ({ ...shot, by: undefined }));

test.each([
  ['classic', 'host', 1],
  ['streak', 'guest', 1],
  ['salvo', 'host', 2],
  ['russian', 'guest', 2],
] as const)('a %s match goes on just as it stood for the %s of match %d', (rules, seat, number) => {
  const { review, views } = played(rules, seat, number);
  for (const side of ['me', 'opponent']) {
    for (const step of [0, 7, review[side].shots.length - 1]) {
      const { first } = retried(review, step, side);
      expect(positionIn(first)).toEqual(positionIn(views[side].get(step)));
    }
  }
});

describe('a retried match', () => {
  const { review } = played('classic');
  const enemyCells = review.me.fleet.flatMap(cellsOf);

  test('hides the enemy’s fleet until it is won, and offers no rematch', () => {
    const { retry, first, playOut } = retried(review, 3);
    expect(first.ending).toBeUndefined();
    expect(retry.facts).toMatchObject({ replayed: 3, standIn: false });
    expect(retry.facts.original.shots).toBe(review.me.shots.length);
    const ending = { result: 'win', enemyFleet: review.me.fleet, rematch: 'unavailable' };
    expect(playOut(enemyCells).ending).toMatchObject(ending);
  });

  test('can be lost to the computer, and leaves no timer behind', async () => {
    const { clock, retry, playOut } = retried({ ...review, level: 'expert' }, 30);
    const water = CELLS.filter((cell) => !enemyCells.includes(cell));
    expect(playOut(water)).toMatchObject({ state: 'Lose', opponent: { level: 'expert' } });
    await retry.close();
    clock.run(100);
    expect(clock.pending).toBe(0);
  });

  test.each(['me', 'opponent'])('starts a shot earlier from the final position (%s)', (side) => {
    const { length } = review[side].shots;
    const before = retried(review, length - 1, side).first;
    for (const step of [length, 1000]) {
      expect(positionIn(retried(review, step, side).first)).toEqual(positionIn(before));
    }
  });

  const cutShort = (count: number) => ({
    ...review,
    me: { ...review.me, shots: review.me.shots.slice(0, count) },
    opponent: { ...review.opponent, shots: review.opponent.shots.slice(0, count) },
  });

  test.each([0, 5])('goes on from the end if it was resigned after %d shots each', (count) => {
    const { first, retry } = retried(cutShort(count), count);
    expect(first).toMatchObject({ state: 'Attacking', shots: { length: 2 * count } });
    expect(retry.facts.original).toEqual({ shots: count, sankAll: false });
  });

  test.each([
    ['an opened file', { id: undefined }],
    ['two players’ match', { twoPlayers: true }],
  ])('takes the side on show of %s', (_, kind) => {
    const { first } = retried({ ...review, ...kind, level: 'easy' }, 4, 'opponent');
    expect(first).toMatchObject({ state: 'Attacking', opponent: { level: 'normal' } });
    expect(first.fleet).toEqual(review.me.fleet);
    expect(withoutBy(myShots(first))).toEqual(review.opponent.shots.slice(0, 4));
  });

  test('replaces a fleet that was never revealed with one that gives the later answers too', () => {
    const { me, ...rest } = cutShort(15);
    const { retry, playOut } = retried({ ...rest, me: { ...me, fleet: undefined } }, 2);
    expect(retry.facts.standIn).toBe(true);
    const view = playOut(me.shots.slice(2).map(({ cell }) => cell));
    expect(myShots(view).map(({ result }) => result)).toEqual(me.shots.map(({ result }) => result));
  });

  test('keeps a cheat’s fleet until the lie, then stands in for it, and refuses a contradiction', () => {
    const rows = review.me.fleet.map((ship) => ({
      ...ship,
      orientation: 'h',
      cell: ship.index * 20,
    }));
    const shots = [
      { cell: 0, result: 'hit' },
      { cell: 1, result: 'miss' },
      { cell: 10, result: 'miss' },
    ];
    const cheated = { ...cutShort(3), me: { ...review.me, fleet: rows, shots } };
    expect(retried(cheated, 1).retry.facts.standIn).toBe(false);
    expect(retried(cheated, 2).retry.facts.standIn).toBe(true);
    const refusal = openRetry(nodeEnvironment, cheated, { side: 'me', step: 3 });
    expect(refusal).toMatchObject({ ok: false, code: 'retry.no-fleet-fits' });
  });
});

describe('a retried round', () => {
  const review = reviewOf(parseRecord(Buffer.from(ROUND_TEXT), 'round.json').value);
  const { shots, fleet } = review.me;

  test.each([0, 5, shots.length])('hunts the same fleet on from step %d', (step) => {
    const { first, playOut } = retried(review, step);
    expect(first).toMatchObject({ state: 'Aiming', ending: undefined, stopwatch: undefined });
    expect(first.shots).toEqual(shots.slice(0, Math.min(step, shots.length - 1)));
    expect(playOut(fleet.flatMap(cellsOf)).ending).toMatchObject({ result: 'win', fleet });
  });

  test('keeps its limit of misses', () => {
    const water = CELLS.filter((cell) => !fleet.flatMap(cellsOf).includes(cell));
    const view = retried(review, 5).playOut(water);
    expect(view.ending).toMatchObject({ reason: 'out' });
    expect(view.shots.filter(({ result }) => result === 'miss')).toHaveLength(review.misses);
  });
});
