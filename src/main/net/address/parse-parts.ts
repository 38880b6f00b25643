import { BlockList, isIPv6 } from 'node:net';
import { domainToASCII } from 'node:url';
import type { Hex } from '../../../game/commitment';
import { fail, succeed, type Result } from '../../../game/result';
import { parseRoomCode, type RoomCode } from './room-code';

const EXAMPLE = '192.168.1.20:47110';
const ROOM_EXAMPLE = 'example.org/482-913-057';

const MESSAGES = {
  empty: `There is no address yet. Type the one on the host's screen, such as ${EXAMPLE}.`,
  'port-range': 'The port is out of range: ports go from 1 to 65535.',
  'port-text': `The port is not a number. It is the digits after the colon, as in ${EXAMPLE}.`,
  'only-port': `That is only a port. Put the host's address before it, as in ${EXAMPLE}.`,
  'bad-ip': 'That is not an IP address, which has four numbers from 0 to 255.',
  'bad-ipv6': 'That is not an IP address. With a port, an IPv6 address looks like [fd00::1]:47110.',
  'short-ip': 'That is an incomplete IP address: it needs four numbers, as in 192.168.1.20.',
  'no-computer': "That is not another computer's address. Use one from the host's screen.",
  'bad-invite': 'That invite is cut short or altered. Copy it again, whole.',
  'bad-room': `That is not a room code, which has nine digits, as in ${ROOM_EXAMPLE}.`,
  'only-room': `That is only a room code. Put the server's address before it, as in ${ROOM_EXAMPLE}.`,
  'not-address': `That is not a host and port. An address looks like ${EXAMPLE}.`,
} as const;

type AddressError = keyof typeof MESSAGES;
export type Parsed<Value> = Result<Value, AddressError>;

export const refuse = (code: AddressError): Parsed<never> => fail(code, MESSAGES[code]);

const NO_COMPUTER = new BlockList();
NO_COMPUTER.addSubnet('0.0.0.0', 8);
NO_COMPUTER.addSubnet('224.0.0.0', 4);
NO_COMPUTER.addAddress('255.255.255.255');
NO_COMPUTER.addAddress('::', 'ipv6');
NO_COMPUTER.addSubnet('ff00::', 8, 'ipv6');

export function parsePort(text: string): Parsed<number> {
  if (!/^-?\d+$/.test(text)) return refuse('port-text');
  const port = Number(text);
  return port >= 1 && port <= 65535 ? succeed(port) : refuse('port-range');
}

/** Leading zeros are decimal, as routers print them; the system would read them as octal. */
function parseIPv4(text: string): Parsed<string> {
  const parts = text.split('.');
  if (parts.length === 1) return refuse('only-port');
  if (parts.length > 4 || parts.some((part) => Number(part) > 255)) return refuse('bad-ip');
  if (parts.length < 4 || parts.includes('')) return refuse('short-ip');
  const ip = parts.map(Number).join('.');
  return NO_COMPUTER.check(ip) ? refuse('no-computer') : succeed(ip);
}

export function parseHost(text: string): Parsed<string> {
  if (text === '') return refuse('only-port');
  if (/^[\d.]+$/.test(text)) return parseIPv4(text.replace(/\.$/, ''));
  if (isIPv6(text)) {
    // What follows a % names an interface, and keeps its case.
    const [ip = '', ...zone] = text.split('%');
    if (NO_COMPUTER.check(ip, 'ipv6')) return refuse('no-computer');
    return succeed([ip.toLowerCase(), ...zone].join('%'));
  }
  if (text.includes(':')) return refuse(/^[\da-f:.]+$/i.test(text) ? 'bad-ipv6' : 'not-address');
  if (/^(?:\d+\.){3}[^.]*$|(?:^|\.)(?:\d+|0x[\da-f]*)$/i.test(text)) return refuse('bad-ip');

  const name = /^[\p{L}\p{M}\d_.-]+$/u.test(text) ? domainToASCII(text).replace(/\.$/, '') : '';
  const isName =
    name.length <= 253 && name.split('.').every((part) => /^\w[\w-]{0,62}$/.test(part));
  return isName ? succeed(name) : refuse('not-address');
}

/** What follows the host and port: a room code, a fingerprint, or one and then the other. */
export function parsePath(
  path: string,
  invite: boolean,
): Parsed<{ room?: RoomCode; fingerprint?: Hex }> {
  const [first = '', ...more] = path
    .replaceAll(' ', '')
    .replace(/\/$/, '')
    .toLowerCase()
    .split('/');
  const room = parseRoomCode(first);
  const rest = (room === undefined ? [first, ...more] : more).join('/');
  if (rest === '') return succeed(room === undefined ? {} : { room });
  if (/^[\da-f]{64}$/.test(rest)) return succeed({ ...(room && { room }), fingerprint: rest });
  if (room === undefined && /^(?:[\d-]{1,14}|\w{3}-[\w-]{1,12})$/.test(first) && /\d/.test(first)) {
    return refuse('bad-room');
  }
  return refuse(invite || /^[\da-f]{8,}$/.test(rest) ? 'bad-invite' : 'not-address');
}
