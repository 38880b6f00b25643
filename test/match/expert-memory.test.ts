import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { anyShots, test } from '../support/harness';

const remembers = (value: number) => ({ state: 'Setup', remembered: { ok: true, value } });

function startAt(level: string, window) {
  window.press('prefer', { change: { level } });
  window.press('play-computer');
  return window;
}

async function resignAndRematch(window) {
  window.press('ready');
  await window.skipTo({ state: 'Attacking' });
  window.press('resign');
  await window.shows({ ending: { rematch: 'open' } });
  window.press('rematch');
  await window.shows({ state: 'Setup' });
}

test('the expert knows the last match in a rematch and in the next sitting, until it forgets', async ({
  harness,
}) => {
  const first = startAt('expert', harness.window());
  await first.shows(remembers(0));
  await resignAndRematch(first);
  await first.shows({ ...remembers(1), savedFleet: { seen: false } });
  first.press('use-last-fleet');
  expect(first.screen.savedFleet.seen).toBe(true);
  await first.close();

  const second = harness.window({ directory: first.directory });
  await second.resume();
  await second.shows(remembers(1));
  second.press('forget-games');
  expect(second.app.view().gamesForgotten).toBe(true);
  expect(second.screen).toMatchObject({ ...remembers(0), savedFleet: { seen: false } });

  await resignAndRematch(second);
  await second.shows(remembers(1));
  expect(second.app.view().gamesForgotten).toBeUndefined();
});

test('a game against it resumes when its memory cannot be read', async ({ harness }) => {
  const first = startAt('expert', harness.window());
  await first.shows({ state: 'Setup' });
  first.press('ready');
  await first.shows({ state: 'Attacking' });
  await first.close();

  writeFileSync(join(first.directory, 'forgotten.json'), 'damaged');
  const second = harness.window({ directory: first.directory });
  await second.resume();
  await second.shows({ remembered: expect.stringContaining('cannot be read') });
  second.fire('A1');
  await second.skipTo({ state: 'Attacking', shots: anyShots(2) });
});

test('another level remembers nothing', async ({ harness }) => {
  const window = startAt('hard', harness.window());
  await window.shows({ state: 'Setup' });
  await resignAndRematch(window);
  window.press('use-last-fleet');
  await window.shows({ opponent: { ready: true } });
  expect(window.screen).toMatchObject({ remembered: undefined, savedFleet: { seen: false } });
});
