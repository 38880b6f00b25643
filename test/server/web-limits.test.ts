import { once } from 'node:events';
import { Agent } from 'node:http';
import { connect } from 'node:net';
import { describe, expect } from 'vitest';
import { WEB_LIMITS } from '../../src/main/net/gateway/limits';
import { FIXED_LIMITS } from '../../src/main/server/limits';
import { eventually } from '../support/eventually';
import { test } from '../support/harness';
import { HAS_LOOPBACK_RANGE } from '../support/platform';

const WEB = ['--web-port', 0];
const PROXIED = [...WEB, '--web-proxy', '127.0.0.1'];
const WRONG = '000-000-000';
const forwardedFor = (addresses: string) => ({ headers: { 'x-forwarded-for': addresses } });

describe('both ports share', () => {
  test("an address's connections", async ({ harness }) => {
    const relay = await harness.relay([...WEB, '--max-connections', 2]);
    const room = await harness.relayClient(relay).room();
    const bo = harness.webVisitor(relay);
    await bo.dial(room.code);
    await room.hold.gets('knock');
    expect(await (await bo.dial(room.code)).loss()).toBe('too-many-connections');
    expect(await harness.relayClient(relay).open().refusal()).toBe('TOO_MANY_CONNECTIONS');
  });

  test('its wrong codes, after which a right one waits too', async ({ harness }) => {
    const relay = await harness.relay([...WEB, '--max-guesses', 2]);
    const room = await harness.relayClient(relay).room();
    const [app, bo] = [harness.relayClient(relay), harness.webVisitor(relay)];
    relay.clock.stop();
    expect(await app.enter('000-000-001').refusal()).toBe('NO_SUCH_ROOM');
    expect(await (await bo.dial(WRONG)).loss()).toBe('no-such-room');

    await bo.dial(room.code);
    await relay.clock.awaitTimer(FIXED_LIMITS.guessWaitMs);
    // A guest who keeps asking for a host that is away is not guessing.
    expect(await (await bo.dial(WRONG)).loss()).toBe('no-such-room');
    expect(room.hold.frames).toHaveLength(1);
    relay.clock.skip(FIXED_LIMITS.guessPauseMs);
    await room.hold.gets('knock');
  });

  test('its sockets, even those that ask for nothing', async ({ harness }) => {
    const relay = await harness.relay([...WEB, '--max-connections', 1]);
    const sockets = Array.from({ length: 11 }, () => connect(relay.webPort, '127.0.0.1').resume());
    const closed = sockets.map((socket) => once(socket, 'close'));
    await Promise.race(closed);
    await harness.relayClient(relay).closed;
    expect(relay.refusals).toEqual(Array(2).fill('too-many-connections'));
    relay.clock.skip(FIXED_LIMITS.idleConnectionMs);
    await Promise.all(closed);
  });
});

test("a browser's bytes are slowed like an app's", async ({ harness }) => {
  const relay = await harness.relay([...WEB, '--max-frame-rate', 1]);
  const { code } = await harness.window().hostInRoom(relay);
  relay.clock.stop();
  const link = await harness.webVisitor(relay).dial(code);
  await link.gets('connected');
  for (let sent = 0; sent < 8; sent++) {
    link.send({ type: 'frame', frame: { type: 'acknowledgement', received: 0 } });
  }
  await relay.clock.awaitTimer(1000);
});

describe('X-Forwarded-For', () => {
  async function loggedAs(harness, flags, visitor) {
    const relay = await harness.relay(flags);
    await (await harness.webVisitor(relay, visitor).dial(WRONG, { k: 'ab' })).loss();
    await eventually(() => expect(relay.logged('left')).toHaveLength(1));
    const who = { connection: 1, from: relay.log[0].from };
    expect(relay.log).toEqual([
      { event: 'connected', ...who },
      { event: 'refused', ...who, reason: 'no-such-room' },
      { event: 'left', ...who, seconds: expect.any(Number) },
    ]);
    return who.from;
  }

  test.for([
    ['without a named proxy', WEB, '203.0.113.9', '127.0.0.1'],
    [
      'from another than the proxy',
      [...WEB, '--web-proxy', '127.0.0.2'],
      '203.0.113.9',
      '127.0.0.1',
    ],
    ['from the proxy', PROXIED, '203.0.113.9', '203.0.113.9'],
    ["after the browser's own claim", PROXIED, '198.51.100.1, 203.0.113.9', '203.0.113.9'],
    ['that is no address', PROXIED, 'Ada', '127.0.0.1'],
  ])('%s', async ([, flags, header, from], { harness }) => {
    expect(await loggedAs(harness, flags, forwardedFor(header))).toBe(from);
  });

  test.skipIf(!HAS_LOOPBACK_RANGE)(
    "counts a browser with the apps at its address, and not with the proxy's others",
    async ({ harness }) => {
      const relay = await harness.relay([...PROXIED, '--max-connections', 1]);
      const room = await harness.relayClient(relay, '127.0.0.9').room();
      const dialFrom = (address) =>
        harness.webVisitor(relay, forwardedFor(address)).dial(room.code);
      expect(await (await dialFrom('127.0.0.9')).loss()).toBe('too-many-connections');
      await Promise.all(['203.0.113.1', '203.0.113.2'].map(dialFrom));
      await room.hold.gets('knock', 2);
    },
  );
});

test('an address that asks for too much is refused for a while, and no other is', async ({
  harness,
}) => {
  const relay = await harness.relay(PROXIED);
  const [greedy, other] = ['2001:db8::1', '203.0.113.9'].map((address) =>
    harness.webVisitor(relay, forwardedFor(address)),
  );
  const agent = new Agent({ keepAlive: true });
  harness.keep({ close: () => agent.destroy() });
  relay.clock.stop();
  for (let asked = 0; asked < FIXED_LIMITS.webRequests; asked++) {
    expect((await greedy.get('/000000000', { agent })).status).toBe(308);
  }
  const neighbour = harness.webVisitor(relay, forwardedFor('2001:db8::2'));
  expect((await neighbour.get('/')).status).toBe(429);
  await expect(greedy.dial(WRONG)).rejects.toThrow('403');
  // The proxy itself is never taken for a flood.
  for (let asked = 0; asked < WEB_LIMITS.floodRequests - FIXED_LIMITS.webRequests; asked++) {
    expect((await greedy.get('/', { agent })).status).toBe(429);
  }
  expect((await other.get('/')).status).toBe(200);
  relay.clock.skip(WEB_LIMITS.requestsKeptMs);
  expect((await greedy.get('/')).status).toBe(200);
});
