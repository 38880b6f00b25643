import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, vi } from 'vitest';
import { createAppServices } from '../../src/main/app/services';
import { openSettings } from '../../src/main/store/settings';
import { createSessionDeps } from '../../src/main/sessions/deps';
import { eventually } from '../support/eventually';
import { anyShots, test } from '../support/harness';

const UP = { link: { status: 'connected' } };
const DAY = 24 * 60 * 60 * 1000;

const journalsOf = ({ directory }) => readdirSync(join(directory, 'series'));

/** The host has seated the guest, whose Welcome will never arrive. */
async function loseWelcome(harness) {
  const [host, guest] = [harness.window(), harness.window()];
  const proxy = await harness.proxy((await host.host()).port);
  const unsubscribe = host.app.subscribe(({ screen }) => {
    if (screen.kind !== 'match') return;
    proxy.silence();
    unsubscribe();
  });
  guest.join(proxy.port);
  await host.shows({ state: 'Setup' });
  return { host, guest, proxy };
}

/** A guest with a saved seat in a game of the independent peer's, which has stopped listening. */
async function savedWithPeer(harness) {
  const { window, peer } = await harness.battle('guest');
  window.press('pause');
  await window.shows({ saved: [{}] });
  peer.close();
  return { window, peer };
}

/** Refuses a new guest as full, and gives the Hello of any other to `greet`. */
function fullHost(harness, fields, greet) {
  const host = harness.peer(fields);
  const refuse = (reason) => host.frame({ refusal: { reason: `REFUSAL_REASON_${reason}` } });
  host.greet = (hello) => (hello.series?.length ? greet(hello, refuse) : refuse('FULL'));
  return host.host();
}

describe.concurrent('joining again', () => {
  test.for(['a time-out', 'Cancel'])(
    'gets the seat whose Welcome was lost to %s',
    async (how, { harness }) => {
      const { host, guest, proxy } = await loseWelcome(harness);
      if (how === 'Cancel') guest.press('cancel');
      else {
        for (const limit of [3500, 60_000]) await guest.clock.runOut(limit);
        await guest.warns(/went quiet/);
      }
      await guest.close();

      const back = harness.window({ directory: guest.directory });
      expect(back.screen.saved).toEqual([]);
      back.join(proxy.target);
      await back.shows({ ...UP, state: 'Setup' });
      for (const window of [host, back]) window.press('ready');
      await host.shows({ state: 'Attacking' });
      expect(journalsOf(back)).toHaveLength(1);
    },
  );

  test('keeps such a seat while its host plays someone else', async ({ harness }) => {
    const { host, guest } = await loseWelcome(harness);
    guest.press('cancel');
    host.press('pause');
    const { port } = await host.host();
    harness.window().join(port);
    await host.shows({ state: 'Setup' });

    guest.join(port);
    await guest.warns(/full/);
    await guest.close();
    expect(journalsOf(guest)).toHaveLength(1);
  });

  test('has a week to get such a seat', async ({ harness }) => {
    const { guest } = await loseWelcome(harness);
    await guest.close();
    const { directory } = guest;
    const journalsAfter = (days: number) => {
      const deps = createSessionDeps(directory, console.error);
      const clock = { ...deps.env.clock, now: () => Date.now() + days * DAY };
      const later = { ...deps, env: { ...deps.env, clock } };
      harness.keep(createAppServices(directory, later, openSettings(directory))).saved();
      return journalsOf(guest).length;
    };
    expect([6, 8].map(journalsAfter)).toEqual([1, 0]);
  });

  test('resumes a saved game, at the address that was typed', async ({ harness }) => {
    const { guest, proxy } = await harness.duel();
    await guest.close();
    proxy.cut();
    const address = `127.0.0.1:${proxy.target}`;
    const back = harness.window({ directory: guest.directory, address });
    await back.shows({ link: { status: 'connected', address }, shots: anyShots(4) });
    expect(journalsOf(back)).toHaveLength(1);
  });

  test('finds which of several saved games the host is running', async ({ harness }) => {
    const { host, guest, proxy } = await harness.duel();
    for (const window of [host, guest]) window.press('pause');
    guest.join((await host.host()).port);
    await guest.shows({ state: 'Setup' });
    for (const window of [host, guest]) window.press('pause');
    await host.shows({ saved: [{}, {}] });
    host.press('resume', { id: host.screen.saved.find(({ shots }) => shots === 4).id });
    await host.shows({ link: { invitation: { port: proxy.target } } });

    guest.join(proxy.target);
    await guest.shows({ ...UP, shots: anyShots(4) });
    expect(journalsOf(guest)).toHaveLength(2);
  });

  test('resumes a saved game in a room', async ({ harness }) => {
    const { address } = await harness.window().hostInRoom(await harness.relay());
    const guest = harness.window();
    guest.join(address);
    await guest.shows({ state: 'Setup' });
    const { fleet } = guest.screen;
    guest.press('pause');
    guest.join(address);
    await guest.shows({ ...UP, fleet });
  });

  test.for([
    ['is playing someone else', (_, refuse) => refuse('UNKNOWN_SERIES'), /game is full/],
    ['falls silent', () => undefined, /went quiet/],
  ])('keeps the saved game if its host %s', async ([, greet, message], { harness }) => {
    const { window, peer } = await savedWithPeer(harness);
    const greeted = vi.fn(greet);
    window.join(await fullHost(harness, { certificate: peer.certificate }, greeted));
    await eventually(() => expect(greeted).toHaveBeenCalled());
    await window.clock.skipUntil(() => expect(window.notice).toMatch(message));
    expect(window.screen).toMatchObject({ kind: 'joining', connecting: false });
    window.press('cancel');
    await window.shows({ saved: [{ shots: 2 }] });
    await eventually(() => expect(journalsOf(window)).toHaveLength(1));
  });

  test('shows no saved secret to another certificate at the same address', async ({ harness }) => {
    const { window, peer } = await savedWithPeer(harness);
    const impostor = harness.peer();
    const secrets = [];
    impostor.greet = ({ secret }) => {
      secrets.push(secret);
      impostor.frame({ refusal: { reason: 'REFUSAL_REASON_FULL' } });
    };
    window.join(await impostor.host(peer.server.port));
    await window.warns(/game is full/);
    expect(secrets).toHaveLength(1);
    expect(secrets).not.toContainEqual(peer.greeted.secret);
  });
});
