import { expect, test } from 'vitest';
import { homeRouter } from './home-router';

const PORT = 47110;
const PUBLIC = '203.0.113.7';
const SILENT = { fault: 'no-router' };

/**
 * A router that behaves in each protocol as it is told: it has a `host`, grants a `port`, fails with
 * a `fault`, or `refuses`. A search that `waits` ends a moment later than the other.
 */
function routerThat(speaks, bind?: string) {
  const calls = [];
  const clientFor = (protocol) => ({
    async find() {
      const { fault, host = PUBLIC, waits } = speaks[protocol];
      calls.push(`find ${protocol}`);
      if (waits) await new Promise(setImmediate);
      return fault ? { ok: false, fault } : { ok: true, value: { protocol, publicHost: host } };
    },
    async map({ publicPort }) {
      const { port = publicPort, refuses, meanwhile } = speaks[protocol];
      calls.push(`map ${protocol} ${publicPort}`);
      meanwhile?.();
      return refuses ? { ok: false, fault: 'refused' } : { ok: true, value: port };
    },
    unmap: async ({ publicPort }) => calls.push(`unmap ${protocol} ${publicPort}`),
  });
  return { router: homeRouter(bind, clientFor)(PORT), calls };
}

test.each(['127.0.0.1', '127.8.9.10', '::1', '::ffff:127.0.0.1', '2001:db8::7'])(
  'no router is looked for from a port that is bound to %s',
  async (bind) => {
    const { router, calls } = routerThat({}, bind);
    expect(await router.map()).toEqual({ type: 'failed', fault: 'bound' });
    await router.unmap();
    expect(calls).toEqual([]);
  },
);

test('the protocol that answers first makes the mapping, renews it and removes it', async () => {
  const { router, calls } = routerThat({ upnp: { waits: true }, 'nat-pmp': { port: 50_000 } });
  expect(await router.map()).toMatchObject({ address: { host: PUBLIC, port: 50_000 } });
  await router.map(50_000);
  await router.unmap();
  expect(calls).toEqual([
    ...['find upnp', 'find nat-pmp', `map nat-pmp ${PORT}`],
    ...['find nat-pmp', 'map nat-pmp 50000', 'unmap nat-pmp 50000'],
  ]);
});

test('a public port that is not the local one is asked for by UPnP, if the router has that', async () => {
  const { router, calls } = routerThat({ upnp: { waits: true }, 'nat-pmp': {} });
  await router.map(50_000);
  expect(calls.at(-1)).toBe('map upnp 50000');
});

test('when a protocol stops working, the other is tried', async () => {
  const speaks = { upnp: {}, 'nat-pmp': {} };
  const { router, calls } = routerThat(speaks);
  await router.map();
  speaks.upnp = { refuses: true };
  expect([(await router.map()).type, (await router.map()).type]).toEqual(['failed', 'granted']);
  expect(calls.at(-1)).toBe(`map nat-pmp ${PORT}`);
});

test.each([
  ['no-router', SILENT, SILENT],
  ['refused', SILENT, { refuses: true }],
  ['refused', { fault: 'nonsense' }, { refuses: true }],
  ['nonsense', SILENT, { port: 0 }],
  ['shared-address', { refuses: true }, { fault: 'shared-address' }],
])('the fault is %s for %o and %o', async (fault, upnp, pmp) => {
  const { router } = routerThat({ upnp, 'nat-pmp': pmp });
  expect(await router.map()).toEqual({ type: 'failed', fault });
});

test.each([
  ['shared-address', ['100.64.0.1', '100.127.255.254', '10.1.2.3', '172.31.0.1', '192.168.0.2']],
  ['shared-address', ['192.0.0.2', '0.0.0.0', '']],
  ['nonsense', ['127.0.0.1', '255.255.255.255', '1.2.3', 'example.org', '1.2.3.4\u001b[2J']],
])(
  'a router is not asked to map, and the fault is %s, if its address is in %o',
  async (fault, hosts) => {
    for (const host of hosts) {
      const { router, calls } = routerThat({ upnp: { host }, 'nat-pmp': SILENT });
      expect(await router.map(), host).toEqual({ type: 'failed', fault });
      expect(calls).toEqual(['find upnp', 'find nat-pmp']);
    }
  },
);

test('a mapping that is given up while it is being made is removed', async () => {
  let removal;
  const meanwhile = () => (removal = router.unmap());
  const { router, calls } = routerThat({ upnp: { meanwhile }, 'nat-pmp': SILENT });
  await router.map();
  await removal;
  expect(calls.at(-1)).toBe(`unmap upnp ${PORT}`);
});

test('one that is given up during the search is never made', async () => {
  const { router, calls } = routerThat({ upnp: { waits: true }, 'nat-pmp': SILENT });
  void router.map();
  await Promise.resolve();
  await router.unmap();
  expect(calls).toEqual(['find upnp', 'find nat-pmp']);
});
