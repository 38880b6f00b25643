import { expect, test } from 'vitest';
import { openDiscovery } from './discovery';
import { localSubnets } from './subnet';

const on = (cidr, rest = {}) => ({
  address: cidr.split('/')[0],
  cidr,
  internal: false,
  mac: '02:00:00:00:00:01',
  ...rest,
});
const INTERFACES = {
  lo: [on('127.0.0.1/8', { internal: true })],
  eth0: [on('192.0.2.1/24'), on('fd00::1/64')],
  wlan0: [on('198.51.100.1/25')],
  tun0: [on('203.0.113.1/24', { mac: '00:00:00:00:00:00' })],
};

test.each([
  [undefined, ['192.0.2.1', '198.51.100.1']],
  ['::', ['192.0.2.1', '198.51.100.1']],
  ['198.51.100.1', ['198.51.100.1']],
  ['fd00::1', []],
])('bound to %s, discovery uses %j', (bind, addresses) => {
  expect(localSubnets(INTERFACES, bind).map(({ address }) => address)).toEqual(addresses);
});

test('a subnet holds its neighbours and nobody else', () => {
  const [subnet] = localSubnets(INTERFACES, '198.51.100.1');
  const ips = ['198.51.100.127', '198.51.100.128', '127.0.0.1', 'example.com'];
  expect(ips.filter(subnet.contains)).toEqual(['198.51.100.127']);
});

test.each(['127.0.0.1', '127.8.8.8', '::1', '::ffff:127.0.0.1'])(
  '%s rules discovery out',
  (bind) => {
    expect(openDiscovery({ discovery: true, bind })).toBeUndefined();
  },
);
