import { expect } from 'vitest';
import { eventually } from '../support/eventually';
import { test } from '../support/harness';

async function opened(window) {
  window.press('open-melee');
  await window.shows({ kind: 'melee', state: 'Setup', invitation: expect.anything() });
  return window.screen.invitation.port;
}

async function gathered(harness) {
  const windows = ['Ada', 'Bo', 'Cy'].map((name) => harness.window({ name }));
  const [ada, bo, cy] = windows;
  const port = await opened(ada);
  for (const window of [bo, cy]) window.join(port);
  for (const window of windows) await window.shows({ state: 'Setup', members: { length: 3 } });
  return { windows, ada, bo, cy, port };
}

async function begun(harness) {
  const melee = await gathered(harness);
  for (const window of melee.windows) window.press('ready');
  for (const window of melee.windows) await window.shows({ state: 'Aiming' });
  return melee;
}

/** Closes a window in mid-melee, and opens the app again. */
async function reopened(harness, window) {
  const mayClose = window.app.confirmClose();
  expect(window.app.view().closing).toBe(true);
  window.press('close', { choice: 'keep' });
  expect(await mayClose).toBe(true);
  await window.close();
  return harness.window({ directory: window.directory, name: 'Bo' });
}

test('only the app that runs a computer can take it away', async ({ harness }) => {
  const { ada, bo } = await gathered(harness);
  ada.press('add-computer', { level: 'hard' });
  await ada.shows({ members: [{}, {}, {}, { computer: 'hard', removable: true }] });
  await bo.shows({ members: [{}, {}, {}, { computer: 'hard', removable: false }] });
  ada.press('remove-computer', { id: ada.screen.members[3].id });
  await bo.shows({ members: { length: 3 } });
});

test('closing in the lobby asks nothing, and leaves nothing behind', async ({ harness }) => {
  const { ada, bo } = await gathered(harness);
  expect(await bo.app.confirmClose()).toBe(true);
  await bo.close();
  await ada.shows({ members: { length: 2 } });
  await harness.window({ directory: bo.directory }).shows({ kind: 'home', saved: [] });
});

test.for(['Home', 'its address'])('a seat is taken up again from %s', async (way, { harness }) => {
  const { ada, bo, cy, port } = await begun(harness);
  bo.press('fire', { cell: 7 });
  const back = await reopened(harness, bo);
  await back.shows({ saved: [{ melee: { rivals: { length: 2 }, urgent: true } }] });
  if (way === 'Home') back.press('resume', { id: back.screen.saved[0].id });
  else back.join(port);
  await back.shows({ state: 'Picked', pick: 7 });
  for (const window of [ada, cy]) window.press('fire', { cell: 0 });
  await back.shows({ volleys: [{ length: 3 }] });
});

test('an old seat does not keep a player from a new melee at its address', async ({ harness }) => {
  const port = await harness.closedPort();
  const [ada, bo] = [harness.window({ name: 'Ada', port }), harness.window({ name: 'Bo' })];
  await opened(ada);
  bo.join(port);
  await bo.shows({ members: { length: 2 } });
  bo.press('pause');
  await bo.shows({ saved: [{ melee: { rivals: [], urgent: false } }] });
  ada.press('leave');
  await opened(ada);
  bo.join(port);
  await bo.skipTo({ kind: 'melee', members: [{ name: 'Ada' }, { name: 'Bo' }] });
});

test('the winner reviews, plays again with a saved fleet, and has a record', async ({
  harness,
}) => {
  const { windows, ada, bo, cy } = await gathered(harness);
  const { fleet } = ada.screen;
  ada.press('save-fleet');
  for (const window of windows) window.press('ready');
  for (const window of [bo, cy]) {
    await window.shows({ state: 'Aiming' });
    window.press('leave');
  }
  await ada.shows({ state: 'Over', ending: { result: 'win' } });

  ada.press('review');
  await ada.shows({ recordKind: 'melee', from: 'game', outcome: { verdict: 'verified' } });
  ada.press('back');
  ada.press('rematch');
  ada.press('use-saved-fleet');
  await ada.shows({ state: 'Setup', fleet, savedFleet: { seen: false } });
  bo.join(ada.screen.invitation.port);
  await ada.shows({ savedFleet: { seen: true } });

  ada.press('leave');
  ada.press('open-history');
  await ada.shows({ records: [{ kind: 'melee', place: 1, points: 2 }] });
  const { id } = ada.screen.records[0];
  ada.press('export-record', { id });
  await eventually(() => expect(ada.app.view().download?.name).toMatch(/-melee-1\.json$/));
  ada.press('delete-record', { id });
  await ada.shows({ records: [] });
});
