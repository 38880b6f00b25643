import { BlockList, isIPv6 } from 'node:net';
import { domainToASCII } from 'node:url';
import type { Hex } from '../../game/commitment';
import { fail, succeed, type Result } from '../../game/result';
import { foldTyped } from '../../game/text';
import type { Route } from '../../machine/link/frame';
import { parseRoomCode, type RoomCode } from './room-code';

export const DEFAULT_PORT = 47110;

export interface Address {
  /** A lower-case name or an IP address, without brackets. */
  readonly host: string;
  readonly port: number;
  /** The host waits in this room, on the server that the fields above name. */
  readonly room?: RoomCode;
  /** From an invite: the only certificate to accept from the host. */
  readonly fingerprint?: Hex;
}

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
type Parsed<Value> = Result<Value, AddressError>;

const refuse = (code: AddressError): Parsed<never> => fail(code, MESSAGES[code]);

const NO_COMPUTER = new BlockList();
NO_COMPUTER.addSubnet('0.0.0.0', 8);
NO_COMPUTER.addSubnet('224.0.0.0', 4);
NO_COMPUTER.addAddress('255.255.255.255');
NO_COMPUTER.addAddress('::', 'ipv6');
NO_COMPUTER.addSubnet('ff00::', 8, 'ipv6');

const SCHEME = /^(?:battleship|https?|grpcs?|tcp):\/\//i;
const OPENERS = /^[\s"'`*<({\p{Pi}\p{Pf}„「]+/u;
const CLOSERS = /[\s"'`*>)}.,;!?\p{Pi}\p{Pf}」]+$/u;
const EMBEDDED =
  /battleship:\/\/[^\s<>()[\]]+|(?<![\w.])\d+(?:\.\d+){3}(?::| port )\d+\b(?:\/[^\s<>()[\]]*)?|(?<![\w.:/-])[\w.-]+(?::\d+)?\/\d{3}-\d{3}-\d{3}\b[^\s<>()[\]]*/gi;
/** A room code as it is written down from a voice: after a space or a word, not a slash. */
const SPOKEN_ROOM = /^([^/]*?[^\s/,#])[ ,#]+(?:(?:room|code):? )*(\d{3}[ -]?\d{3}[ -]?\d{3})$/i;

/** Strips what chat apps and keyboards put around and inside an address. */
function unwrap(text: string): string {
  return text
    .replace(OPENERS, '')
    .replace(CLOSERS, '')
    .replace(/^\[([^\]:]*(?::\d+)?)\]$/, '$1')
    .replace(/^(\d+) ?[.,] ?(\d+) ?[.,] ?(\d+) ?[.,] ?(\d+)/, '$1.$2.$3.$4');
}

function split(text: string): [host: string, port: string | undefined] {
  const bracketed = /^\[([^\]]*)\](?: ?: ?| |$)(.*)$/.exec(text);
  if (bracketed) return [bracketed[1] ?? '', bracketed[2] === '' ? undefined : bracketed[2]];
  const spaced = /^(\S*?[^\s:,;]|\S*::)(?:[,;]? port:? |[,;] ?| )(\d+)$/i.exec(text);
  if (spaced && (isIPv6(spaced[1] ?? '') || !spaced[1]?.includes(':'))) {
    return [spaced[1] ?? '', spaced[2]];
  }
  const [host = '', port, ...more] = text.split(':').map((part) => part.trim());
  return more.length > 0 ? [text, undefined] : [host, port === '' ? undefined : port];
}

function parsePort(text: string | undefined): Parsed<number> {
  if (text === undefined) return succeed(DEFAULT_PORT);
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

function parseHost(text: string): Parsed<string> {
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
function parsePath(path: string, invite: boolean): Parsed<Pick<Address, 'room' | 'fingerprint'>> {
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

function parseAlone(folded: string): Parsed<Address> {
  const text = unwrap(folded);
  if (text === '') return refuse('empty');
  if (/^\/?\d{3}[ -]?\d{3}[ -]?\d{3}$/.test(text)) return refuse('only-room');

  const [place = '', ...rest] = text.replace(SCHEME, '').replace(SPOKEN_ROOM, '$1/$2').split('/');
  const path = parsePath(rest.join('/'), /^battleship:/i.test(text));
  if (!path.ok) return path;
  if (place === '') return refuse('empty');

  const [hostText, portText] = split(place.trim());
  const host = parseHost(hostText);
  if (!host.ok) return host;
  const port = parsePort(portText);
  if (!port.ok) return port;
  return succeed({ host: host.value, port: port.value, ...path.value });
}

/** Reads an address or an invite as people type and paste it, even within a sentence. */
export function parseAddress(typed: string): Parsed<Address> {
  const folded = foldTyped(typed).replaceAll('。', '.');
  const alone = parseAlone(folded);
  if (alone.ok || !/\p{L}/u.test(folded.replace(EMBEDDED, ''))) return alone;
  const [found, another] = new Set(folded.match(EMBEDDED));
  return found !== undefined && another === undefined ? parseAlone(found) : alone;
}

export function parseRoute(typed: string): Parsed<Route> {
  const address = parseAddress(typed);
  if (!address.ok) return address;
  return succeed({ address: formatAddress(address.value), fingerprint: address.value.fingerprint });
}

/** A server's own address, without a room. Its invite pins the server's certificate. */
export function parseServer(typed: string): Result<Address> {
  const address = parseAddress(typed);
  if (address.ok) {
    return address.value.room === undefined
      ? address
      : fail('room', "That is a room's address. A server's is the part before the room code.");
  }
  return address.code === 'empty'
    ? fail('empty', 'There is no server address yet. Type one, such as example.org.')
    : address;
}

/** A room's address leaves out the default port, which makes it shorter to read aloud. */
export function formatAddress({ host, port, room }: Address): string {
  const name = isIPv6(host) ? `[${host}]` : host;
  if (room === undefined) return `${name}:${String(port)}`;
  return port === DEFAULT_PORT ? `${name}/${room}` : `${name}:${String(port)}/${room}`;
}

/** As `parseServer` reads it, keeping a pinned certificate. */
export function formatServer(server: Address): string {
  const address = formatAddress(server);
  return server.fingerprint === undefined ? address : formatInvite(address, server.fingerprint);
}

export function formatInvite(address: string, fingerprint: Hex): string {
  return `battleship://${address}/${fingerprint}`;
}
