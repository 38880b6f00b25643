import { expect, test } from 'vitest';
import { ipGroupOf, plainAddress } from './ip-group';

test.for([
  ['192.0.2.7', '192.0.2.7'],
  ['::ffff:192.0.2.7', '192.0.2.7'],
  ['2001:db8:1:2:3:4:5:6', '2001:db8:1:2::/64'],
  ['2001:db8:1:2::9', '2001:db8:1:2::/64'],
  ['2001:db8::3:4:5:6', '2001:db8:0:0::/64'],
  ['2001::2:3:4:5:6', '2001:0:0:2::/64'],
  ['2001:db8::', '2001:db8:0:0::/64'],
  ['fe80::1%eth0', 'fe80:0:0:0::/64'],
  ['::1', '0:0:0:0::/64'],
  ['unknown', 'unknown'],
])('%s counts as %s', ([ip, origin]) => {
  expect(ipGroupOf(ip)).toBe(origin);
});

test('only an IPv4 address loses its prefix in the log', () => {
  expect(['::FFFF:192.0.2.7', '::ffff:1:2'].map(plainAddress)).toEqual(['192.0.2.7', '::ffff:1:2']);
});
