import { expect } from 'vitest';
import { test } from '../support/harness';

async function meet(host, guest) {
  guest.join((await host.host()).port);
  for (const window of [host, guest]) await window.shows({ state: 'Setup' });
}

async function playOut(host, guest) {
  for (const window of [host, guest]) window.press('ready');
  await host.shows({ state: 'Attacking' });
  host.press('resign');
  for (const window of [host, guest]) await window.shows({ ending: { rematch: 'open' } });
}

test('a saved fleet lasts, and warns only of an opponent who has seen it', async ({ harness }) => {
  const [first, bo] = [harness.window(), harness.window({ name: 'Bo' })];
  await meet(first, bo);
  expect(first.screen.savedFleet).toEqual({ seen: false });
  first.press('save-fleet');
  const { fleet } = first.screen;
  expect(first.screen.savedFleet).toEqual({ seen: false, saved: { placed: true, seen: false } });
  await playOut(first, bo);
  await first.close();

  const ada = harness.window({ directory: first.directory });
  for (const [name, seen] of [
    ['Cy', false],
    ['BO', true],
  ]) {
    await meet(ada, harness.window({ name }));
    expect(ada.screen.savedFleet).toMatchObject({ seen: false, saved: { placed: false, seen } });
    ada.press('use-saved-fleet');
    expect(ada.screen).toMatchObject({ fleet, savedFleet: { seen } });
    ada.press('leave');
  }
});

test('the fleet last played with can be had again, after a restart too', async ({ harness }) => {
  const sit = async (window) => {
    window.press('play-computer');
    await window.shows({ state: 'Setup' });
    return window.screen;
  };
  const first = harness.window();
  const { fleet, savedFleet } = await sit(first);
  expect(savedFleet.last).toBeUndefined();
  first.press('ready');
  first.press('leave');
  await first.close();

  const again = harness.window({ directory: first.directory });
  expect((await sit(again)).savedFleet.last).toEqual({ placed: false });
  again.press('use-last-fleet');
  expect(again.screen).toMatchObject({ fleet, savedFleet: { last: { placed: true } } });
});

test('a host is known by its certificate under another name', async ({ harness }) => {
  const [host, guest] = [harness.window({ name: 'Ada' }), harness.window()];
  await meet(host, guest);
  guest.press('save-fleet');
  await playOut(host, guest);
  for (const window of [host, guest]) window.press('leave');
  host.press('rename', { name: 'A stranger' });
  await meet(host, guest);
  expect(guest.screen.savedFleet.saved.seen).toBe(true);
});

test('the computer has seen nothing, and each set of ships has its own fleet', async ({
  harness,
}) => {
  const window = harness.window();
  const sit = async (rules) => {
    window.press('leave');
    window.press('prefer', { change: { rules } });
    window.press('play-computer');
    await window.shows({ state: 'Setup', rules: { name: rules } });
    return window.screen.savedFleet.saved;
  };
  for (const rules of ['classic', 'russian']) {
    expect(await sit(rules)).toBeUndefined();
    window.press('save-fleet');
    window.press('ready');
  }
  expect(await sit('salvo')).toEqual({ placed: false, seen: false });

  const [russian, classic] = window.app.view().savedFleets;
  window.press('forget-fleet', { fleet: classic });
  expect(window.app.view().savedFleets).toEqual([russian]);
  expect(window.screen.savedFleet.saved).toBeUndefined();
});
