import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { SimulatedClock } from '../../../test/simulation/clock';
import { LONGEST_RENEWAL_MS, portMappingChart, statusOf } from './chart';

const HOUR_MS = 3_600_000;
const HOME = { host: '203.0.113.7', port: 47110 };
const settle = () => new Promise(setImmediate);

/** A mapping whose router answers when the test says so. */
function mappedPort(address?: typeof HOME) {
  const clock = new SimulatedClock();
  const [requests, removals, stored] = [[], [], []];
  const router = {
    map: (wanted) => new Promise((answer) => requests.push({ at: clock.now(), wanted, answer })),
    unmap: () => new Promise((done) => removals.push(done)),
  };
  const input = { clock, router, address, remember: (kept) => stored.push(kept) };
  const actor = createActor(portMappingChart, { input, clock }).start();

  function seen() {
    const snapshot = actor.getSnapshot();
    const { fault, moved, expiresAt } = snapshot.context;
    return { status: statusOf(snapshot), fault, moved, leased: expiresAt !== undefined };
  }
  async function answer(reply) {
    requests.at(-1).answer(reply);
    await settle();
    return seen();
  }
  return {
    ...{ clock, requests, removals, stored, seen, actor },
    send: (type) => actor.send({ type }),
    grant: (granted = HOME, leaseMs = HOUR_MS) =>
      answer({ type: 'granted', address: granted, leaseMs }),
    fail: (fault) => answer({ type: 'failed', fault }),
    /** How long it is until the router is next asked. */
    untilAsked() {
      const [count, start] = [requests.length, clock.now()];
      const asked = clock.runUntil(() => requests.length > count, 24 * HOUR_MS);
      return asked ? clock.now() - start : Infinity;
    },
  };
}

async function openPort() {
  const port = mappedPort();
  port.send('open');
  await port.grant();
  return port;
}

test('the router hears nothing until the player asks', () => {
  const { send, untilAsked, requests, removals } = mappedPort(HOME);
  for (const type of ['guest-connected', 'guest-lost', 'close']) send(type);
  expect([untilAsked(), requests, removals]).toEqual([Infinity, [], []]);
});

test.each([
  [HOUR_MS, LONGEST_RENEWAL_MS],
  [120_000, 60_000],
])('a lease of %d ms is renewed every %d ms, at the port that it got', async (leaseMs, gap) => {
  const { send, seen, grant, untilAsked, requests, stored } = mappedPort();
  const other = { ...HOME, port: 50_000 };
  send('open');
  expect(seen().status).toBe('opening');
  for (let renewal = 0; renewal < 3; renewal++) {
    await grant(other, leaseMs);
    expect(untilAsked()).toBe(gap);
    expect(seen()).toMatchObject({ status: 'open', moved: false });
  }
  expect(requests.map(({ wanted }) => wanted)).toEqual([undefined, 50_000, 50_000, 50_000]);
  expect(stored).toEqual([other]);
});

test('a first request that fails is repeated only by the player', async () => {
  const { send, seen, fail, grant, untilAsked, stored } = mappedPort();
  send('open');
  expect(await fail('refused')).toMatchObject({ status: 'failed', fault: 'refused' });
  expect([untilAsked(), stored]).toEqual([Infinity, []]);
  send('open');
  expect(seen()).toMatchObject({ status: 'opening', fault: undefined });
  expect((await grant()).status).toBe('open');
});

test('a renewal that fails is tried less and less often, and the address lasts as long as the lease', async () => {
  const { clock, fail, grant, untilAsked } = await openPort();
  const expiry = clock.now() + HOUR_MS;
  const pauses = [];
  untilAsked();
  while (clock.now() < expiry) {
    expect(await fail('no-router')).toMatchObject({ status: 'reopening', leased: true });
    pauses.push(untilAsked() / 1000);
  }
  expect(pauses.slice(0, 7)).toEqual([2, 4, 8, 16, 32, 60, 60]);
  expect(await fail('no-router')).toMatchObject({ fault: 'no-router', leased: false });
  untilAsked();
  expect(await grant()).toEqual({ status: 'open', fault: undefined, moved: false, leased: true });
});

test('an address is withdrawn at once when the router no longer has it', async () => {
  const { fail, untilAsked } = await openPort();
  untilAsked();
  expect(await fail('shared-address')).toMatchObject({ status: 'reopening', leased: false });
});

test.each([{ host: '203.0.113.8' }, { port: 47111 }])(
  'a dropped link has the mapping checked, and %o is news until the guest is back',
  async (change) => {
    const { send, seen, grant, untilAsked, requests, stored } = await openPort();
    const moved = { ...HOME, ...change };
    send('guest-lost');
    expect(requests).toHaveLength(2);
    await grant(moved);
    untilAsked();
    expect((await grant(moved)).moved).toBe(true);
    send('guest-connected');
    expect([seen().moved, stored]).toEqual([false, [HOME, moved]]);
  },
);

test('a resumed game asks for its old port until it is answered', async () => {
  const { send, fail, grant, untilAsked, requests } = mappedPort(HOME);
  send('open');
  expect(await fail('no-router')).toMatchObject({ status: 'reopening', leased: false });
  untilAsked();
  expect((await grant({ ...HOME, port: 50_000 })).moved).toBe(true);
  expect(requests.map(({ wanted }) => wanted)).toEqual([HOME.port, HOME.port]);
});

test('it gives up if its port is now bound where no router can reach', async () => {
  const { send, fail, untilAsked } = mappedPort(HOME);
  send('open');
  expect([(await fail('bound')).status, untilAsked()]).toEqual(['failed', Infinity]);
});

test('closing removes the mapping, and an answer that comes late changes nothing', async () => {
  const { actor, send, grant, untilAsked, removals, stored } = mappedPort();
  send('open');
  send('close');
  expect((await grant()).status).toBe('closed');
  expect([actor.getSnapshot().value, removals.length]).toEqual(['Removing', 1]);
  removals[0]();
  await settle();
  expect([actor.getSnapshot().value, stored, untilAsked()]).toEqual(['Closed', [], Infinity]);
});
