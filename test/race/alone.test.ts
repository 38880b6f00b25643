import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { openSettings } from '../../src/main/store/settings';
import { becomes } from '../support/eventually';
import { test } from '../support/harness';
import { riggedEnvironment } from '../support/race';
import { SkippingClock } from '../support/skipping-clock';

async function racingAlone(harness) {
  const clock = new SkippingClock();
  const { env, waters } = riggedEnvironment(clock);
  const window = harness.window({ env });
  const skipTo = (screen) => clock.skipUntil(() => expect(window.screen).toMatchObject(screen));
  window.press('open-race');
  window.press('host-race', { where: 'alone' });
  await window.shows({ state: 'Lobby', mayStart: true });

  /** Plays a round with that many misses first, and then the ships if it may. */
  async function play(round: number, misses: number) {
    const { water, ships } = waters(round);
    window.press('start-round');
    await window.shows({ round });
    for (const cell of [
      ...water.slice(0, misses),
      ...(misses < window.screen.misses ? ships : []),
    ]) {
      await skipTo({ state: 'Aiming', reloading: false });
      window.press('fire', { cell });
    }
    await window.shows({ ending: { verdict: 'verified' }, running: false });
  }
  return { window, play };
}

test('a win sets a best that is kept, and only a better win changes it', async ({ harness }) => {
  const { window, play } = await racingAlone(harness);
  expect(window.screen.solo).toEqual({});
  await play(1, 2);
  const first = { shots: 19, seconds: window.screen.stopwatch.seconds };
  expect(window.screen.solo).toMatchObject({ best: first, bestBefore: undefined });

  window.press('allow-misses', { misses: 1 });
  await play(2, 1);
  expect(window.screen).toMatchObject({ ending: { result: 'lose' }, solo: { best: first } });
  await play(3, 0);
  expect(window.screen.solo).toMatchObject({ best: { shots: 17 }, bestBefore: first });
  expect(openSettings(window.directory).get().raceBest).toEqual(window.screen.solo.best);
});

test('a round has a par, is reviewed, and is in History but not its totals', async ({
  harness,
}) => {
  const { window, play } = await racingAlone(harness);
  await play(1, 0);
  await window.shows({ solo: { par: expect.any(Number) } });
  const { par } = window.screen.solo;
  window.press('review');
  await window.shows({ kind: 'review', from: 'game', me: { expertShots: expect.any(Number) } });
  const { id, me } = window.screen;
  expect(Math.round(me.score.par)).toBe(par);
  window.press('back');
  window.press('leave');
  expect(existsSync(join(window.directory, 'records'))).toBe(false);

  window.press('open-history');
  const row = { kind: 'round', id, result: 'win', shots: 17, rivals: [] };
  await window.shows({ records: [row], totals: { games: 0, wins: 0 } });
  window.press('export-record', { id });
  const name = expect.stringMatching(/^battleship-[\d-]+-race-round-1\.json$/);
  await becomes(() => window.app.view(), { download: { name } });
  window.press('delete-record', { id });
  expect(readdirSync(join(window.directory, 'rounds'))).toEqual([]);
});

test('a review ends when the next round begins, or the window is closed', async ({ harness }) => {
  const { window, play } = await racingAlone(harness);
  await play(1, 0);
  window.press('review');
  await window.shows({ kind: 'review' });
  await window.app.confirmClose();
  expect(window.screen.kind).toBe('race');

  window.press('review');
  await window.shows({ kind: 'review' });
  window.press('start-round');
  await window.shows({ kind: 'race', state: 'Countdown' });
});

test('a retry that beats the round sets no best, and ends when the window is closed', async ({
  harness,
}) => {
  const { window, play } = await racingAlone(harness);
  await play(1, 2);
  const { shots, solo } = window.screen;
  window.press('review');
  await window.shows({ kind: 'review' });
  window.press('retry', { side: 'me', step: 0 });
  for (const { cell } of shots.slice(2)) {
    await window.shows({ state: 'Aiming', reloading: false, retry: {} });
    window.press('fire', { cell });
  }
  await window.shows({ ending: { result: 'win' }, shots: { length: 17 }, retry: {} });

  await window.app.confirmClose();
  expect(window.screen).toMatchObject({ shots, solo: { best: solo.best } });
});
