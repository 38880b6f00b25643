import { cpSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { openSettings } from '../../src/main/store/settings';
import { test } from '../support/harness';

const EMPTY_BOARD = { exact: true, layouts: 30_093_975_536 };

async function playComputer(window) {
  window.press('play-computer');
  await window.shows({ state: 'Setup' });
  window.press('ready');
  await window.skipTo({ state: 'Attacking' });
  return window;
}

test('the chosen level is played, and remembered', async ({ harness }) => {
  const window = harness.window();
  expect(window.preferences.level).toBe('normal');
  window.press('prefer', { change: { level: 'expert' } });
  await playComputer(window);
  expect(window.screen.opponent.level).toBe('expert');
  await window.close();
  expect(harness.window({ directory: window.directory }).preferences.level).toBe('expert');
});

test('a level from a later release is played as normal', ({ harness }) => {
  const directory = harness.folder();
  openSettings(directory).update({ level: 'admiral' });
  expect(harness.window({ directory }).preferences.level).toBe('normal');
});

test('the coach is off until asked for, and is remembered', async ({ harness }) => {
  const first = await playComputer(harness.window());
  expect(first.screen.coach).toEqual({ on: false });
  first.press('prefer', { change: { coach: true } });
  await first.shows({ coach: { on: true, odds: EMPTY_BOARD } });
  await first.close();

  const second = harness.window({ directory: first.directory });
  await second.resume();
  await second.shows({ coach: { on: true, odds: EMPTY_BOARD } });
  second.press('prefer', { change: { coach: false } });
  expect(second.screen.coach).toEqual({ on: false });
});

const setCoach = (window, coach: boolean) => window.press('prefer', { change: { coach } });

async function resign(window) {
  window.press('resign');
  await window.skipTo({ ending: { recorded: true, verdict: 'verified' } });
}

async function coachedInHistory(window) {
  window.press('pause');
  window.press('open-history');
  await window.shows({ kind: 'history', reading: undefined });
  return window.screen.records.map(({ coached }) => coached).reverse();
}

test('a moment with the coach marks the match, even after a crash', async ({ harness }) => {
  const first = await playComputer(harness.window());
  setCoach(first, true);
  setCoach(first, false);
  const directory = harness.folder();
  cpSync(first.directory, directory, { recursive: true });
  const series = join(directory, 'series');
  const journals = readdirSync(series).map((name) => readFileSync(join(series, name), 'utf8'));
  expect(journals.join().match(/"coachedMatches":\[1\]/g)).toHaveLength(1);

  const second = harness.window({ directory });
  await second.resume();
  await resign(second);
  expect(await coachedInHistory(second)).toEqual(['host']);
  second.press('review', { id: second.screen.records[0].id });
  await second.shows({ kind: 'review', coached: 'host' });
});

test('each match of a series is marked by its own battle', async ({ harness }) => {
  const window = await playComputer(harness.window());
  for (const coach of [false, true, true, false]) {
    if (window.screen.ending) {
      window.press('rematch');
      await window.skipTo({ state: 'Setup' });
      setCoach(window, coach);
      window.press('ready');
      await window.skipTo({ state: 'Attacking' });
    }
    await resign(window);
    setCoach(window, true);
  }
  expect(await coachedInHistory(window)).toEqual([undefined, 'host', 'host', undefined]);
});

test('under Russian rules the coach gives estimates', async ({ harness }) => {
  const window = harness.window();
  window.press('prefer', { change: { rules: 'russian', coach: true } });
  await playComputer(window);
  await window.shows({ coach: { odds: { exact: false } } });
});

test('the coach never shows the odds of an earlier position', async ({ harness }) => {
  const window = await playComputer(harness.window());
  const seen = [];
  window.app.subscribe(({ screen }) => screen.coach?.odds && seen.push(screen));
  window.press('prefer', { change: { coach: true } });
  for (const cell of [44, 55, 33]) {
    await window.skipTo({ state: 'Attacking', coach: { odds: expect.anything() } });
    window.press('fire', { cell });
  }
  await window.skipTo({ state: 'Attacking', coach: { odds: expect.anything() } });

  const fired = seen.flatMap(({ shots, coach }) =>
    shots.filter(({ by }) => by === 'me').map(({ cell }) => coach.odds.cells[cell]),
  );
  expect(fired.length).toBeGreaterThanOrEqual(6);
  expect(fired.filter((chance) => chance !== 0 && chance !== 1)).toEqual([]);
});

test.for([false, true])(
  'there is no coach against a person (%s before)',
  async (on, { harness }) => {
    const directory = harness.folder();
    openSettings(directory).update({ coach: on });
    const [host, guest] = [harness.window({ directory }), harness.window()];
    guest.join((await host.host()).port);
    await host.shows({ state: 'Setup' });
    expect(host.screen.coach).toBeUndefined();
    host.press('prefer', { change: { coach: !on } });
    expect(host.screen.coach).toBeUndefined();
  },
);
