import { BlockList, isIPv6 } from 'node:net';
import { domainToASCII } from 'node:url';
import type { Hex } from '../../../game/commitment';
import { succeed, fail, type Result } from '../../../game/result';
import { parseRoomCode, type RoomCode } from './room-code';

const NO_COMPUTER = new BlockList();
NO_COMPUTER.addSubnet('0.0.0.0', 8);
NO_COMPUTER.addSubnet('224.0.0.0', 4);
NO_COMPUTER.addAddress('255.255.255.255');
NO_COMPUTER.addAddress('::', 'ipv6');
NO_COMPUTER.addSubnet('ff00::', 8, 'ipv6');

export function parsePort(text: string): Result<number> {
  if (!/^-?\d+$/.test(text)) return fail('address.port-text');
  const port = Number(text);
  return port >= 1 && port <= 65535 ? succeed(port) : fail('address.port-range');
}

/** Leading zeros are decimal, as routers print them; the system would read them as octal. */
function parseIPv4(text: string): Result<string> {
  const parts = text.split('.');
  if (parts.length === 1) return fail('address.only-port');
  if (parts.length > 4 || parts.some((part) => Number(part) > 255)) return fail('address.bad-ip');
  if (parts.length < 4 || parts.includes('')) return fail('address.short-ip');
  const ip = parts.map(Number).join('.');
  return NO_COMPUTER.check(ip) ? fail('address.no-computer') : succeed(ip);
}

export function parseHost(text: string): Result<string> {
  if (text === '') return fail('address.only-port');
  if (/^[\d.]+$/.test(text)) return parseIPv4(text.replace(/\.$/, ''));
  if (isIPv6(text)) {
    // What follows a % names an interface, and keeps its case.
    const [ip = '', ...zone] = text.split('%');
    if (NO_COMPUTER.check(ip, 'ipv6')) return fail('address.no-computer');
    return succeed([ip.toLowerCase(), ...zone].join('%'));
  }
  if (text.includes(':'))
    return fail(/^[\da-f:.]+$/i.test(text) ? 'address.bad-ipv6' : 'address.not-address');
  if (/^(?:\d+\.){3}[^.]*$|(?:^|\.)(?:\d+|0x[\da-f]*)$/i.test(text)) return fail('address.bad-ip');

  const name = /^[\p{L}\p{M}\d_.-]+$/u.test(text) ? domainToASCII(text).replace(/\.$/, '') : '';
  const isName =
    name.length <= 253 && name.split('.').every((part) => /^\w[\w-]{0,62}$/.test(part));
  return isName ? succeed(name) : fail('address.not-address');
}

/** What follows the host and port: a room code, a fingerprint, or one and then the other. */
export function parsePath(
  path: string,
  invite: boolean,
): Result<{ room?: RoomCode; fingerprint?: Hex }> {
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
    return fail('address.bad-room');
  }
  return fail(invite || /^[\da-f]{8,}$/.test(rest) ? 'address.bad-invite' : 'address.not-address');
}
