import { expect } from 'vitest';
import { eventually } from '../support/eventually';
import { test } from '../support/harness';

// The app's screens, behind a router that is only an object. real-router.test.ts has a real one.

function fakeRouter() {
  const router = {
    host: '203.0.113.7',
    asked: [],
    mapped: false,
    open: () => ({
      async map(wanted) {
        router.asked.push(wanted);
        router.mapped = true;
        return {
          type: 'granted',
          address: { host: router.host, port: 50_000 },
          leaseMs: 1_200_000,
        };
      },
      unmap: async () => void (router.mapped = false),
    }),
  };
  return router;
}

const OPEN = { invitation: { internet: { status: 'open', address: '203.0.113.7:50000' } } };

async function hostOnInternet(harness) {
  const router = fakeRouter();
  const host = harness.window({ router: router.open });
  const { port } = await host.host();
  expect(router.asked).toEqual([]);
  host.press('open-to-internet');
  await host.shows(OPEN);
  return { router, host, port };
}

async function meet(harness, host, port) {
  const guest = harness.window();
  guest.join(port);
  await Promise.all([host, guest].map((window) => window.shows({ state: 'Setup' })));
  return guest;
}

test('the public address and its invite come first, until hosting ends', async ({ harness }) => {
  const { router, host } = await hostOnInternet(harness);
  const { addresses, invite } = host.screen.invitation;
  expect(addresses).toMatchObject([{ label: 'Internet' }, { label: 'This computer' }]);
  expect(invite).toMatch(/^battleship:\/\/203\.0\.113\.7:50000\/[\da-f]{64}$/);

  host.press('open-join');
  await host.shows({ kind: 'joining' });
  await eventually(() => expect(router.mapped).toBe(false));
  host.press('cancel');
  expect((await host.host()).internet).toEqual({ status: 'closed' });
});

test('a host who sends a guest away waits at the same public address', async ({ harness }) => {
  const { router, host, port } = await hostOnInternet(harness);
  await meet(harness, host, port);
  host.press('send-away');
  await host.shows({ kind: 'hosting', ...OPEN });
  expect([router.mapped, router.asked.at(-1)]).toEqual([true, 50_000]);
});

test('Resume opens the port again, and shows a new address', async ({ harness }) => {
  const { router, host, port } = await hostOnInternet(harness);
  await (await meet(harness, host, port)).close();
  await host.close();
  expect(router.mapped).toBe(false);

  router.host = '203.0.113.8';
  const again = harness.window({ directory: host.directory, router: router.open });
  await again.resume();
  const internet = { status: 'open', address: '203.0.113.8:50000', moved: true };
  await again.shows({ link: { invitation: { internet } } });
  expect(router.asked.at(-1)).toBe(50_000);
});

test('Resume leaves closed a port that the player closed', async ({ harness }) => {
  const { router, host, port } = await hostOnInternet(harness);
  host.press('close-to-internet');
  await eventually(() => expect(router.mapped).toBe(false));
  await (await meet(harness, host, port)).close();
  host.press('pause');
  await host.resume();
  await host.shows({ link: { invitation: { internet: { status: 'closed' } } } });
  expect(router.asked).toHaveLength(1);
});

test('a race on this computer is opened in the same way', async ({ harness }) => {
  const router = fakeRouter();
  const host = harness.window({ router: router.open });
  host.press('open-race');
  host.press('host-race', { where: 'here' });
  await host.shows({ kind: 'race' });
  host.press('open-to-internet');
  await host.shows(OPEN);
  await host.close();
  expect(router.mapped).toBe(false);
});
