import { describe, expect, test } from 'vitest';
import { eventually } from '../support/eventually';
import { PUBLIC_HOST, openHomeNetwork, whyNoRouter } from '../support/home-network';
import { skipIf } from '../support/lan';
import { temporaryFolder } from '../support/temporary-folder';

skipIf(whyNoRouter(), 'a real router');

const portOf = (address: string) => Number(address.split(':')[1]);

async function homeBehind(protocols: string[], ...settings: string[]) {
  const network = await openHomeNetwork();
  await network.router.start(protocols, ...settings);
  return network;
}

/** A bot that could not map its port says why and what to do, and goes on hosting. */
async function expectFault(home, fault: string, words: string) {
  const host = await home.bot('--map-port');
  expect(await host.event('internet')).toEqual({ event: 'internet', status: 'failed', fault });
  await eventually(() =>
    expect(host.stderr).toMatch(new RegExp(`${words}.*friend host.*--server`)),
  );
  expect(await host.kill('SIGTERM')).toEqual({ code: null, signal: 'SIGTERM' });
}

describe.each(['upnp', 'nat-pmp'])('by %s', (protocol) => {
  test("a port that is taken gives way to another, and a signal removes only the bot's own", async () => {
    const { home, router, guest, addAtHome } = await homeBehind([protocol]);
    const neighbour = await (await addAtHome(21)).bot('--map-port', '--port', '47110');
    await neighbour.event('internet');
    const host = await home.bot('--map-port', '--port', '47110', '--delay', '60000');
    const { address } = await host.event('internet');
    expect(router.forwarded().sort()).toEqual([47110, portOf(address)]);

    await guest(address).event('met');
    expect(await host.kill('SIGINT')).toEqual({ code: null, signal: 'SIGINT' });
    expect(router.forwarded()).toEqual([47110]);
  });

  test('a resumed bot has its address back, or prints the new one', async () => {
    const { home, router, guest } = await homeBehind([protocol]);
    const flags = ['--map-port', '--profile', temporaryFolder(), '--delay', '60000'];
    let host = await home.bot(...flags);
    const { address } = await host.event('internet');
    await guest(address).event('met');

    await host.kill('SIGKILL');
    host = await home.bot(...flags);
    expect(await host.event('internet')).toMatchObject({ address, moved: false });
    expect(router.forwarded()).toEqual([portOf(address)]);

    await host.kill('SIGTERM');
    expect(router.forwarded()).toEqual([]);
    router.setPublicHost('11.0.0.2');
    await router.start([protocol]);
    host = await home.bot(...flags);
    const moved = { address: `11.0.0.2:${portOf(address)}`, moved: true };
    expect(await host.event('internet')).toMatchObject(moved);
  });

  test('a router that refuses', async () => {
    const { home } = await homeBehind([protocol], 'deny 0-65535 0.0.0.0/0 0-65535');
    await expectFault(home, 'refused', 'refused');
  });

  test("a router behind a carrier's NAT", async () => {
    const { home, router } = await openHomeNetwork();
    router.setPublicHost('100.64.0.7');
    await router.start([protocol]);
    await expectFault(home, 'shared-address', 'carrier NAT');
  });
});

test('a router that forgets its mappings in mid-game is asked again, and the game goes on', async () => {
  const { home, router, guest } = await homeBehind(['upnp', 'nat-pmp']);
  const host = await home.bot('--map-port', '--delay', '100');
  const { invite } = await host.event('internet');
  const profile = ['--profile', temporaryFolder()];
  const first = guest(invite, ...profile);
  await first.event('shot');
  await router.start(['upnp', 'nat-pmp']);
  await first.kill();
  await eventually(() => expect(router.forwarded()).toEqual([host.port]));
  expect(await guest(invite, ...profile).event('end')).toMatchObject({ verdict: 'verified' });
});

test("no router answers, whether or not another program has NAT-PMP's port", async () => {
  const { home } = await openHomeNetwork();
  await expectFault(home, 'no-router', 'No router answered');
  await home.node('--eval', `require('dgram').createSocket('udp4').bind(5350, console.log)`);
  await expectFault(home, 'no-router', 'No router answered');
});

/** A script for a UPnP router with this description, and one answer to every call. */
const upnpRouter = (description: string, answer = '') => `
  require('http')
    .createServer(({ method }, response) => response.end(method === 'GET' ? '${description}' : '${answer}'))
    .listen(80);
  const found = ['HTTP/1.1 200 OK', 'LOCATION: http://192.168.1.1/',
    'ST: urn:schemas-upnp-org:device:InternetGatewayDevice:1', ''].join('\\r\\n');
  const socket = require('dgram').createSocket('udp4').bind(1900, () => {
    socket.addMembership('239.255.255.250', '192.168.1.1');
    console.log('ready');
  });
  socket.on('message', (_, { port, address }) => socket.send(found, port, address));`;

const nested = (path: string, inside: string) =>
  path.split('/').reduceRight((xml, tag) => `<${tag}>${xml}</${tag}>`, inside);

/** It would grant a mapping, if its controls at `host` were called. */
const routerWithControlsAt = (host: string) =>
  upnpRouter(
    nested(
      'root/device/serviceList/service',
      nested('serviceType', 'urn:schemas-upnp-org:service:WANIPConnection:1') +
        nested('SCPDURL', '/') +
        nested('controlURL', `http://${host}/`),
    ),
    nested('Envelope/Body/GetExternalIPAddressResponse/NewExternalIPAddress', PUBLIC_HOST),
  );

test('UPnP controls are called on the router, and at no other address', async () => {
  const { home, router } = await openHomeNetwork();
  const honest = await router.node('--eval', routerWithControlsAt(router.address));
  expect(await (await home.bot('--map-port')).event('internet')).toMatchObject({ status: 'open' });
  await honest.kill('SIGKILL');
  await router.node('--eval', routerWithControlsAt(PUBLIC_HOST));
  await expectFault(home, 'nonsense', 'makes no sense');
});

const NONSENSE = {
  'a NAT-PMP packet that is cut short': `
    const socket = require('dgram').createSocket('udp4').bind(5351, () => console.log('ready'));
    socket.on('message', (_, { port, address }) => socket.send(Buffer.of(0), port, address));`,
  'a UPnP description that is no XML': upnpRouter('<<<'),
};

test.each(Object.keys(NONSENSE))('a router that answers with %s', async (kind) => {
  const { home, router } = await openHomeNetwork();
  await router.node('--eval', NONSENSE[kind]);
  await expectFault(home, 'nonsense', 'makes no sense');
});

test('a global IPv6 address is offered, and works, where IPv4 cannot', async () => {
  const { home, router, far, guest } = await openHomeNetwork();
  router.setPublicHost('100.64.0.7');
  await router.start(['upnp']);
  home.ip(`link add eth1 up type veth peer name eth1 netns ${far.name}`);
  far.ip('link set eth1 up');
  far.ip('address add 2001:db8::9/64 dev eth1 nodad');
  for (const address of ['2001:db8::20', 'fd00::20']) {
    home.ip(`address add ${address}/64 dev eth1 nodad`);
  }
  await eventually(() => expect(home.ip('link show eth1')).toContain('state UP'));
  const host = await home.bot('--map-port');
  const { status, ipv6, ipv6Invite } = await host.event('internet');
  expect([status, ipv6]).toEqual(['failed', `[2001:db8::20]:${host.port}`]);
  expect(await guest(ipv6Invite).event('end')).toMatchObject({ verdict: 'verified' });
});

test('a race is opened too, and closed by a signal', async () => {
  const { home, router, guest } = await homeBehind(['upnp', 'nat-pmp']);
  const host = await home.bot('--map-port', '--race', '3');
  await guest((await host.event('internet')).invite).event('race');
  await host.kill('SIGTERM');
  expect(router.forwarded()).toEqual([]);
});

test('a window asks the router only when told to, and tidies up when it is closed', async () => {
  const { home, router } = await homeBehind(['upnp', 'nat-pmp']);
  const window = await home.window('--no-discovery');
  window.press('host');
  await window.shows({ invitation: { internet: { status: 'closed' } } });
  expect([home.udpSockets(), router.forwarded()]).toEqual([0, []]);

  window.press('open-to-internet');
  await window.shows({ invitation: { internet: { address: `${PUBLIC_HOST}:47110` } } });
  await eventually(() => expect([home.udpSockets(), router.forwarded()]).toEqual([0, [47110]]));
  await window.app.kill('SIGTERM');
  expect(router.forwarded()).toEqual([]);
});
