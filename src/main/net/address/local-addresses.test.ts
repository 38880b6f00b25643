import { expect, test } from 'vitest';
import { english } from '../../../../test/support/english';
import { globalIPv6, reachableAddresses } from './local-addresses';

function shown(interfaces: Record<string, string>, bind?: string) {
  const entries = Object.entries(interfaces).map(([name, ips]) => [
    name,
    ips.split(' ').map((address) => ({ address, internal: name === 'lo' })),
  ]);
  return reachableAddresses(Object.fromEntries(entries), 5000, bind).map(
    ({ label, address }) => `${english(label)} ${address}`,
  );
}

const LAPTOP = {
  lo: '127.0.0.1 ::1',
  docker0: '172.17.0.1',
  tun0: '10.8.0.2',
  enp3s0: '169.254.3.4',
  wlp2s0: 'fe80::1 2001:db8::5 2001:db8::6 192.168.1.5',
};

test('Wi-Fi comes before a VPN and Docker, and each address is labelled', () => {
  expect(shown(LAPTOP)).toEqual([
    'Wi-Fi 192.168.1.5:5000',
    'VPN 10.8.0.2:5000',
    'Wi-Fi (IPv6) [2001:db8::5]:5000',
    'Direct cable 169.254.3.4:5000',
    'Virtual network 172.17.0.1:5000',
    'This computer 127.0.0.1:5000',
  ]);
});

test.each([
  ['Wi-Fi', 'Wi-Fi'],
  ['WLAN', 'Wi-Fi'],
  ['en0', 'Wi-Fi or Ethernet'],
  ['eth0', 'Ethernet'],
  ['Ethernet 2', 'Ethernet'],
  ['vEthernet (WSL)', 'Virtual network'],
  ['VMware Network Adapter VMnet8', 'Virtual network'],
  ['utun4', 'VPN'],
  ['tailscale0', 'VPN'],
  ['Connexion au réseau', 'Network'],
])('the interface %j is labelled %s', (name, label) => {
  expect(shown({ [name]: '10.0.0.2' })).toEqual([`${label} 10.0.0.2:5000`]);
});

test.each([
  ['127.0.0.1', 'This computer 127.0.0.1:5000'],
  ['127.0.0.2', 'This computer 127.0.0.2:5000'],
  ['::1', 'This computer [::1]:5000'],
  ['10.8.0.2', 'VPN 10.8.0.2:5000'],
])('bound to %s, only that address is shown', (bind, only) => {
  expect(shown(LAPTOP, bind)).toEqual([only]);
});

test('a computer with no interfaces can still host for itself', () => {
  expect(shown({})).toEqual(['This computer 127.0.0.1:5000']);
});

test.each([
  ['::1 fe80::1 fd00::5 2001:0:53aa::1 2002:c000:204::1 2a02:8070::5', undefined, '2a02:8070::5'],
  ['203.0.113.7 fd00::5', undefined, undefined],
  ['2001:db8::5', '::', '2001:db8::5'],
  ['2001:db8::5 2001:db8::6', '2001:db8::6', '2001:db8::6'],
  ['2001:db8::5', '0.0.0.0', undefined],
])('of %s, bound to %s, the global IPv6 address is %s', (ips, bind, global) => {
  const eth0 = ips.split(' ').map((address) => ({ address, internal: false }));
  expect(globalIPv6({ eth0 }, bind)).toBe(global);
});
