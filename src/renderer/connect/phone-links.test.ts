import { expect, it } from 'vitest';
import { sentence } from '../../game/sentence';
import { phoneLinks } from './phone-links';

const wifi = (host: string) => ({ label: sentence('network.wifi'), address: `http://${host}/t/` });
const loopback = { label: sentence('network.loopback'), address: 'http://127.0.0.1/t/' };
const room = { label: sentence('address-label.server'), address: 'https://example.org/1/' };

it.each([
  ['leaves out this computer', [wifi('192.0.2.7'), loopback], ['Wi-Fi: network']],
  ['keeps this computer if there is nothing else', [loopback], ['This computer: computer']],
  ['knows a room', [room, loopback], ['Through the server: anywhere']],
  [
    'tells two of a kind apart',
    [wifi('192.0.2.7'), wifi('192.0.2.8')],
    ['Wi-Fi, 192.0.2.7: network', 'Wi-Fi, 192.0.2.8: network'],
  ],
])('the choice of links %s', (_, links, offered) => {
  expect(phoneLinks(links).map(({ name, reach }) => `${name}: ${reach}`)).toEqual(offered);
});
