import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import {
  FIXTURE,
  FIXTURE_TEXT,
  MELEE_FIXTURE,
  ROUND_FIXTURE,
  altered,
  writeRecordFile,
} from '../support/records';
import { temporaryFolder } from '../support/temporary-folder';

const review = (...args: string[]) =>
  spawnSync(process.execPath, ['dist/main/cli.cjs', 'review', ...args], { encoding: 'utf8' });
const fileWith = (text: string) => writeRecordFile(temporaryFolder(), 'game.json', text);

test('--json gives the verdict and both players’ ratings on one line', () => {
  const { status, stdout } = review(FIXTURE, '--json');
  expect([status, stdout.trim().split('\n').length]).toEqual([0, 1]);
  const { me, opponent, ...game } = JSON.parse(stdout);
  expect(game).toMatchObject({ verdict: 'verified', result: 'win', exact: true });
  expect(me).toMatchObject({ name: 'Ada', hits: 17, expertShots: expect.any(Number) });
  expect(me.luck).toBeCloseTo(17 - me.expectedHits);
  expect(me.shots[0]).toMatchObject({ cell: 'D7', result: 'miss', likeliest: 'E5' });
  expect(opponent.shots[0]).toMatchObject({ cell: 'E5', chance: me.shots[0].likeliestChance });

  const { order, winChances } = game;
  for (const { par, skillCost, luckCost, shots, shotsToFinish } of [me, opponent]) {
    expect(par + skillCost + luckCost).toBeCloseTo(shots.length + shotsToFinish, 9);
  }
  expect(me.placement.lasts).toBe(opponent.par);
  expect([winChances.length, winChances.at(-1)]).toEqual([order.length + 1, 1]);
});

test('an altered record is reviewed in words, with the lie, and exits 0', () => {
  const text = altered((json) => {
    json.shots.length = 6;
    json.shots[5].result = 'miss';
  });
  const { status, stdout } = review(fileWith(text));
  expect(status).toBe(0);
  expect(stdout).toContain('Result: Bo won (a check failed)');
  expect(stdout).toContain('Verdict: cheated. Either Ada lied, or the record was altered.');
  expect(stdout).toContain('Shot 3, at D3, was answered as a miss');
  expect(stdout).toMatch(/Skill +\d\.\d shots lost by aim/);
  expect(stdout).toMatch(/Par .*\n +Skill .*\n +Luck .*\n +In all/);
  expect(stdout).toMatch(/Own fleet .* It lasts/);
  expect(stdout).not.toMatch(/best/i);
});

test('a round of a race is reviewed in words and as JSON', () => {
  expect(review(ROUND_FIXTURE).stdout).toMatch(/Ada racing Grace, round 1.*\nResult: Ada won\n/);
  expect(JSON.parse(review(ROUND_FIXTURE, '--json').stdout)).toMatchObject({
    kind: 'round',
    verdict: 'verified',
    result: 'win',
    me: { name: 'Ada', hits: 17, expertShots: expect.any(Number) },
    rivals: [{ name: 'Grace' }],
  });
});

test('a melee is reviewed in words and as JSON', () => {
  expect(review(MELEE_FIXTURE).stdout).toMatch(
    /Melee 2 among Ada, Bo, Cy, Di.*\nResult: Ada won\n/,
  );
  const { volleys, standings, ...melee } = JSON.parse(review(MELEE_FIXTURE, '--json').stdout);
  expect(melee).toMatchObject({ kind: 'melee', verdict: 'verified', result: 'win' });
  expect(volleys[0][0]).toEqual({ name: 'Ada', cell: 'A1', hits: 3, points: 3 });
  expect(standings[0]).toMatchObject({ name: 'Ada', me: true, place: 1, afloat: true });
  expect(standings[3]).toMatchObject({ left: true, cheat: expect.stringContaining('A6') });
});

test('a record that cannot be read exits 1 with one sentence', () => {
  const file = fileWith(FIXTURE_TEXT.slice(0, 5000));
  expect(review(file, '--json')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: `"${file}" cannot be read: it is cut short.\n`,
  });
});

test('without a file it is wrong usage', () => {
  expect(review().status).toBe(2);
});
