import { createServer } from 'node:net';
import { describe, expect, vi } from 'vitest';
import { STEP_TIMEOUT_MS } from '../../src/machine/runtime/time-outs';
import { createIdentity } from '../../src/main/net/tls/certificate';
import { eventually } from '../support/eventually';
import { exchangeShots, test } from '../support/harness';
import { listing } from '../support/relay-client';

const showsRoom = (window, room) => window.shows({ invitation: { room } });

function askForRoom(window, server: string, listed = false) {
  window.press('open-room', { server, listed });
}

async function replaceKey(relay) {
  relay.identity = await createIdentity();
  await relay.restart();
}

describe('a host', () => {
  test.for([
    ['', 'no server address'],
    ['127.0.0.1:99999', 'out of range'],
    ['127.0.0.1:1/482-913-057', "a room's address"],
  ])('who asks for a room at %j is told why not', async ([typed, reason], { harness }) => {
    const host = harness.window();
    const direct = await host.host();
    askForRoom(host, typed);
    await host.warns(reason);
    expect(host.app.view().notice.about).toBe('server');
    expect(host.screen.invitation).toEqual(direct);
  });

  test('keeps its direct address, and the server that worked, through failures', async ({
    harness,
  }) => {
    const [relay, host] = [await harness.relay(['--max-rooms', 1]), harness.window()];
    const { addresses } = await host.host();
    const showsFailure = (cause) =>
      host.shows({ invitation: { addresses, room: { status: 'failed', cause } } });
    askForRoom(host, relay.address);
    await showsRoom(host, { status: 'open' });
    host.press('close-room');
    await host.shows({ invitation: { addresses, room: undefined } });
    await relay.shows({ rooms: 0 });

    await harness.relayClient(relay).room();
    askForRoom(host, relay.address);
    await showsFailure('server-full');

    askForRoom(host, ` 127.0.0.1:${await harness.closedPort()} `);
    await showsFailure('absent');

    askForRoom(host, `127.0.0.1:${(await harness.window().host()).port}`);
    await showsFailure('foreign');

    const reached = vi.fn();
    askForRoom(host, `127.0.0.1:${(await harness.server(createServer(reached))).port}`);
    await eventually(() => expect(reached).toHaveBeenCalled());
    await showsRoom(host, { status: 'opening' });
    await host.clock.runOut(STEP_TIMEOUT_MS);
    await showsFailure('silent');

    await host.close();
    const later = harness.window({ directory: host.directory });
    expect(later.preferences.server).toBe(relay.address);
    expect((await later.host()).room).toBeUndefined();
  });

  test('whose name is refused is listed under a new one', async ({ harness }) => {
    const [relay, host] = [await harness.relay(), harness.window({ name: 'Sh1t Captain' })];
    await host.host();
    askForRoom(host, relay.address, true);
    await showsRoom(host, { status: 'failed', cause: 'offensive-name' });

    host.press('rename', { name: 'Ada' });
    askForRoom(host, relay.address, true);
    await relay.shows({ listed: [{ name: 'Ada' }] });
  });

  test('keeps its listed room when it sends a guest away', async ({ harness }) => {
    const [relay, host, guest] = [await harness.relay(), harness.window(), harness.window()];
    await host.host();
    askForRoom(host, relay.address, true);
    await showsRoom(host, { status: 'open' });
    const { address, code } = host.screen.invitation.room;
    guest.join(address);
    for (const window of [host, guest]) await window.shows({ state: 'Setup' });

    host.press('send-away');
    await guest.warns('sent you away');
    await showsRoom(host, { status: 'open', listed: true, address });
    await relay.shows({ listed: [{ code }] });
    guest.join(address);
    await guest.shows({ state: 'Setup' });
  });

  test('waits for a lost server, and has a new code if that lost its key', async ({ harness }) => {
    const [relay, host] = [await harness.relay(), harness.window()];
    const { address } = await host.hostInRoom(relay);
    await relay.close();
    await showsRoom(host, { status: 'reopening' });
    await relay.start();
    await host.skipTo({ invitation: { room: { status: 'open', address, error: undefined } } });

    await replaceKey(relay);
    await host.skipTo({ invitation: { room: { status: 'open', moved: true } } });
    expect(host.screen.invitation.room.address).not.toBe(address);
  });

  test('is told in mid-match that its room moved, until the guest follows', async ({ harness }) => {
    const relay = await harness.relay();
    const duel = await harness.duelInRoom(relay);
    const { host, guest } = duel;
    await replaceKey(relay);
    await host.skipTo({ link: { invitation: { room: { status: 'open', moved: true } } } });

    guest.press('redial', { address: host.screen.link.invitation.room.address });
    await exchangeShots(duel, 'J1');
    await guest.close();
    await host.shows({ link: { status: 'reconnecting', invitation: { room: { moved: false } } } });
  });
});

describe('a guest', () => {
  test('remembers the server of a room, and not the room', async ({ harness }) => {
    const relay = await harness.relay();
    const { guest } = await harness.duelInRoom(relay);
    await guest.close();

    const later = harness.window({ directory: guest.directory });
    later.press('open-join');
    await later.shows({ kind: 'joining', recent: [], lobby: undefined });
    expect(later.preferences.server).toBe(relay.address);
  });

  test('is told why a lobby cannot be had, which then recovers by itself', async ({ harness }) => {
    const [relay, guest] = [await harness.relay(), harness.window()];
    const showsFailure = (reason) =>
      guest.shows({ lobby: { status: 'failed', error: expect.stringContaining(reason) } });
    guest.press('open-join');
    guest.press('browse', { server: '127.0.0.1:port' });
    await showsFailure('not a number');

    await relay.close();
    guest.press('browse', { server: relay.address });
    await showsFailure('No server is running');
    await relay.start();
    await guest.skipTo({ lobby: { status: 'listed', games: [] } });
    expect(guest.screen.lobby.error).toBeUndefined();

    await harness.relayClient(relay).room({ state: { listing: listing('Ada') } });
    await guest.skipTo({ lobby: { games: [{ name: 'Ada' }] } });
  });
});
