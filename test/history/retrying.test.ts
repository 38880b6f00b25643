import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { cellsOf } from '../../src/game/ship';
import { test } from '../support/harness';
import { cellName } from '../support/peer-fleet';
import { MELEE_TEXT, writeRecordFile } from '../support/records';

const FROM = { side: 'me', step: 4 };

function filesIn(directory: string) {
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), 'utf8')]);
}

async function reviewing(harness, record?: string) {
  const window = harness.window();
  writeRecordFile(window.directory, 'game.json', record);
  window.press('open-history');
  await window.shows({ records: [{ id: 'game.json' }] });
  window.press('review', { id: 'game.json' });
  await window.shows({ kind: 'review' });
  return window;
}

async function retryingAfterDuel(harness, before?: (host) => void) {
  const { host, guest } = await harness.duel();
  guest.press('resign');
  for (const window of [host, guest]) await window.shows({ ending: { verdict: 'verified' } });
  before?.(host);
  host.press('review');
  await host.shows({ kind: 'review' });
  host.press('retry', { side: 'me', step: 0 });
  await host.shows({ state: 'Attacking', opponent: { computer: true }, retry: {} });
  return { host, guest };
}

test('a retry is won, tried again and left, and stores nothing', async ({ harness }) => {
  const window = await reviewing(harness);
  const { fleet, shots } = window.screen.me;
  const stored = filesIn(window.directory);
  const fired = shots.slice(0, FROM.step).map(({ cell }) => cell);
  const start = { kind: 'match', state: 'Attacking', shots: { length: 2 * FROM.step } };

  window.press('retry', FROM);
  await window.shows({ ...start, retry: { attempt: 1 } });
  expect(await window.app.confirmClose()).toBe(true);
  window.press('retry', FROM);
  await window.shows({ ...start, retry: { attempt: 2 } });
  const unhit = fleet.flatMap(cellsOf).filter((cell) => !fired.includes(cell));
  window.fire(...unhit.map(cellName));
  await window.skipTo({ state: 'Win' });

  window.press('retry', FROM);
  expect(window.screen.state).toBe('Win');
  await window.shows({ ...start, retry: { attempt: 3 } });
  window.press('end-retry');
  expect(window.screen).toMatchObject({ kind: 'review', retriedFrom: FROM });
  expect(filesIn(window.directory)).toEqual(stored);
});

test('the coach advises in a retry', async ({ harness }) => {
  const window = await reviewing(harness);
  window.press('retry', FROM);
  await window.shows({ coach: { on: false } });
  window.press('prefer', { change: { coach: true } });
  await window.shows({ coach: { on: true, odds: { exact: true } } });
});

test('a melee cannot be retried', async ({ harness }) => {
  const window = await reviewing(harness, MELEE_TEXT);
  window.press('retry', FROM);
  expect(window.screen).toMatchObject({ recordKind: 'melee', retriedFrom: undefined });
});

test('a series stays open behind a retry, and keeps its score', async ({ harness }) => {
  const { host, guest } = await retryingAfterDuel(harness);
  host.fire('J10');
  await host.shows({ shots: { 0: { by: 'me', cell: 99 } } });
  guest.press('rematch');
  await host.warns('Bosun Bo wants a rematch.');
  host.press('end-retry');
  host.press('back');
  await host.shows({ score: { me: 1, opponent: 0 }, ending: { rematch: 'offered' } });
  expect(host.screen.shots.map(({ cell }) => cell)).not.toContain(99);
});

test('a rematch that begins ends the retry', async ({ harness }) => {
  const { host, guest } = await retryingAfterDuel(harness, (window) => window.press('rematch'));
  guest.press('rematch');
  await host.shows({ number: 2, state: 'Setup', opponent: { computer: false } });
});
