import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, expect } from 'vitest';
import { DEFAULT_TIMING } from '../../src/main/net/timing';
import { FIXED_LIMITS } from '../../src/main/server/limits';
import { eventually } from '../support/eventually';
import { HAS_LOOPBACK_RANGE } from '../support/platform';
import { RELAY, expectToCarry, framed } from '../support/relay-client';
import { test } from '../support/harness';

async function tunnelOn(harness, flags) {
  const relay = await harness.relay(flags);
  relay.clock.stop();
  const host = harness.relayClient(relay);
  const room = await host.room();
  return { relay, host, room, ...(await host.pair(room, harness.relayClient(relay))) };
}

function socketTo({ port }, localAddress = '127.0.0.1') {
  const socket = connect({ host: '127.0.0.1', port, localAddress });
  return socket.on('error', () => undefined).resume();
}

describe.concurrent.runIf(HAS_LOOPBACK_RANGE)('one address', () => {
  test('has so many connections and so many rooms', async ({ harness }) => {
    const relay = await harness.relay(['--max-connections', 2]);
    relay.clock.stop();
    const [first, second] = [harness.relayClient(relay), harness.relayClient(relay)];
    for (const client of [first, second]) await client.room();
    expect(await first.open().refusal()).toBe('TOO_MANY_CONNECTIONS');

    const [third, fourth] = [
      harness.relayClient(relay, '127.0.0.2'),
      harness.relayClient(relay, '127.0.0.2'),
    ];
    for (const client of [third, fourth]) await client.list().gets('rooms');
    const extra = harness.relayClient(relay, '127.0.0.2');
    expect(await extra.list().refusal()).toBe('TOO_MANY_CONNECTIONS');
    relay.clock.skip(DEFAULT_TIMING.lingerMs);
    await extra.closed;
    third.close();
    await eventually(() => expect(relay.logged('left')).toHaveLength(1));
    await harness.relayClient(relay, '127.0.0.2').room();
    // Asking for one room too many did not cost it the room that it had.
    expect(first.session.destroyed).toBe(false);
    await relay.shows({ rooms: 3 });
  });

  test('cannot hoard sockets that say nothing, or keep them', async ({ harness }) => {
    const relay = await harness.relay(['--max-connections', 1]);
    relay.clock.stop();
    const sockets = Array.from({ length: 30 }, () => socketTo(relay));
    const { hold } = await harness.relayClient(relay, '127.0.0.2').room();
    const lobby = harness.relayClient(relay, '127.0.0.3');
    await lobby.list().gets('rooms');
    await eventually(() => expect(relay.refusals).toHaveLength(20));

    relay.clock.skip(FIXED_LIMITS.idleConnectionMs);
    await Promise.all([lobby.closed, ...sockets.map((s) => s.closed || once(s, 'close'))]);
    expect(relay.refusals.filter((reason) => reason === 'idle')).toHaveLength(10);
    expect(hold.over).toBe(false);
  });

  test('is slowed by wrong guesses, but not in its running game', async ({ harness }) => {
    const relay = await harness.relay(['--max-guesses', 2]);
    relay.clock.stop();
    const [host, guest] = [harness.relayClient(relay), harness.relayClient(relay)];
    const pass = randomBytes(32);
    const [running, waiting] = [await host.room({ state: { pass } }), await host.room()];
    // The clock stands still, so a repeat that had to wait would never be answered.
    for (const code of ['000-000-001', '000-000-001', '000-000-002', '000-000-001']) {
      expect(await guest.enter(code).refusal()).toBe('NO_SUCH_ROOM');
    }
    const pupil = harness.relayClient(relay);
    const entering = pupil.enter(waiting.code);
    await pupil.list().gets('rooms');
    await expectToCarry(await host.pair(running, guest, { pass }));
    expect(waiting.hold.frames.filter(({ knock }) => knock)).toEqual([]);
    await expectToCarry(await host.pair(waiting, harness.relayClient(relay, '127.0.0.2')));

    relay.clock.skip(FIXED_LIMITS.guessPauseMs);
    host.call('Tunnel').send({ admit: await waiting.hold.gets('knock', 2) });
    await entering.gets('paired');
    // Its second tunnel does not wait for the pause that another wrong code has begun.
    expect(await guest.enter('000-000-003').refusal()).toBe('NO_SUCH_ROOM');
    await expectToCarry(await host.pair(waiting, pupil));
  });

  test('that is slowed is back in its games as soon as their hosts are', async ({ harness }) => {
    const relay = await harness.relay(['--max-guesses', 1]);
    const before = harness.relayClient(relay);
    const [open, seated] = [await before.room(), await before.room()];
    await relay.restart();
    relay.clock.stop();
    const [host, guest] = [harness.relayClient(relay), harness.relayClient(relay)];
    const pass = randomBytes(32);
    expect(await guest.enter(open.code).refusal()).toBe('NO_SUCH_ROOM');
    const held = guest.enter(seated.code, { pass });
    await guest.list().gets('rooms');
    const { hold } = await host.room({ code: seated.code, ticket: seated.ticket, state: { pass } });
    host.call('Tunnel').send({ admit: await hold.gets('knock') });
    await held.gets('paired');
    await host.pair(await host.room({ code: open.code, ticket: open.ticket }), guest);
  });

  test('spends no guess by looking for its own game after a restart', async ({ harness }) => {
    const relay = await harness.relay(['--max-guesses', 1]);
    const pass = randomBytes(32);
    const { code, ticket } = await harness.relayClient(relay).room();
    await relay.restart();
    relay.clock.stop();
    const [host, guest] = [harness.relayClient(relay), harness.relayClient(relay)];
    expect(await guest.enter(code, { pass }).refusal()).toBe('NO_SUCH_ROOM');
    await host.pair(await host.room({ code, ticket, state: { pass } }), guest, { pass });
    await expectToCarry(await host.pair(await host.room(), guest));
  });
});

describe.concurrent('a room', () => {
  test('takes frames up to the size that it was told', async ({ harness }) => {
    const { near, far, room } = await tunnelOn(harness, ['--max-frame-bytes', 256]);
    expect(await far.gets('paired')).toEqual({ maxFrameBytes: 256, web: null });
    const data = randomBytes(256);
    far.send({ data }).send({ data: randomBytes(257) });
    expect(await far.refusal()).toBe('TOO_LARGE');
    await near.ends();
    expect(near.data).toEqual(data);
    expect(room.hold.over).toBe(false);
  });

  test.for([
    { flags: ['--max-frame-rate', 8], perSecond: 8, bytes: 1 },
    { flags: ['--max-byte-rate', 1024], perSecond: 2, bytes: 512 },
  ])('slows to $flags, and loses nothing', async ({ flags, perSecond, bytes }, { harness }) => {
    const { relay, near, far } = await tunnelOn(harness, flags);
    const burst = perSecond * FIXED_LIMITS.burstSeconds;
    const sent = Array.from({ length: burst + 2 * perSecond }, () => randomBytes(bytes));
    for (const data of sent) far.send({ data });
    for (let passed = burst; passed <= sent.length; passed++) {
      await eventually(() => expect(near.data).toEqual(Buffer.concat(sent.slice(0, passed))));
      relay.clock.skip(1000 / perSecond);
    }
  });

  test('closes when it has carried nothing for the idle time', async ({ harness }) => {
    const { relay, room, near, far } = await tunnelOn(harness, ['--idle-seconds', 3]);
    const { hold: unused } = await harness.relayClient(relay).room();
    relay.clock.skip(2999);
    await expectToCarry({ near, far });
    relay.clock.skip(2999);
    expect(await unused.refusal()).toBe('IDLE');
    await relay.shows({ rooms: 1 });

    relay.clock.skip(1);
    for (const call of [room.hold, near, far]) expect(await call.refusal()).toBe('IDLE');
    await relay.shows({ rooms: 0, players: 0 });
  });

  test('closes a tunnel that is not read, and no other', async ({ harness }) => {
    const { relay, host, room, near, far } = await tunnelOn(harness, []);
    const bystanders = await host.pair(room, harness.relayClient(relay));
    near.stream.pause();
    const flood = far.flood(framed(RELAY.Tunnel.requestSerialize({ data: Buffer.alloc(16_384) })));
    await relay.clock.skipUntil(() => expect(far.over).toBe(true));
    expect(flood.sent).toBeLessThan(50_000_000);
    expect(relay.refusals).toContain('idle');
    await expectToCarry(bystanders);
  });

  test('has so many tunnels', async ({ harness }) => {
    const { relay, host, room, ...first } = await tunnelOn(harness, []);
    const crowd = harness.relayClient(relay);
    for (let open = 1; open < FIXED_LIMITS.tunnelsPerRoom; open++) await host.pair(room, crowd);
    expect(await harness.relayClient(relay).enter(room.code).refusal()).toBe('TOO_FAST');
    await expectToCarry(first);
  });

  test('answers a knock once', async ({ harness }) => {
    const { relay, room, ...tunnel } = await tunnelOn(harness, []);
    const admit = await room.hold.gets('knock');
    expect(await harness.relayClient(relay).call('Tunnel').send({ admit }).refusal()).toBe(
      'NO_SUCH_ROOM',
    );
    await expectToCarry(tunnel);
  });
});
