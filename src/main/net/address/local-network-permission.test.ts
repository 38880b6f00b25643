import { expect, test } from 'vitest';
import { mayBeDeniedConnection } from './local-network-permission';

const interfaces = () => ({
  en0: [
    { address: '192.168.1.5', cidr: '192.168.1.5/24' },
    { address: '2001:db8:1::5', cidr: '2001:db8:1::5/64' },
    { address: 'fe80::5', cidr: 'fe80::5/64' },
  ],
  utun0: [{ address: '10.0.0.5', cidr: null }],
});

test.each([
  ['darwin', 'EHOSTUNREACH', '192.168.1.9', true],
  ['darwin', 'EHOSTUNREACH', '2001:db8:1::9', true],
  ['darwin', 'EHOSTUNREACH', 'fe80::9%en0', true],
  ['darwin', 'EHOSTUNREACH', '192.168.2.9', false],
  ['darwin', 'EHOSTUNREACH', '2001:db8:2::9', false],
  ['darwin', 'ENETUNREACH', '192.168.1.9', false],
  ['linux', 'EHOSTUNREACH', '192.168.1.9', false],
])('on %s, %s from %s points to the permission: %s', (platform, code, address, expected) => {
  const error = Object.assign(new Error('connect'), { code, address });
  expect(mayBeDeniedConnection(error, platform, interfaces)).toBe(expected);
});
