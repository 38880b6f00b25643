import { isIPv6 } from 'node:net';
import type { Hex } from '../../../game/commitment';
import { fail, succeed, type Result } from '../../../game/result';
import { foldTyped, trimDecoration } from '../../../game/text';
import type { Route } from '../../../machine/protocol/frame';
import { findMentions, roomCodesIn, type Mention } from './find-in-text';
import { parseHost, parsePath, parsePort } from './parse-parts';
import type { RoomCode } from './room-code';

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

const SCHEME = /^(?:battleship|https?|grpcs?|tcp):\/\//i;
const OPENERS = /^[\s"'`*<({\p{Pi}\p{Pf}„「]+/u;
const CLOSERS = /[\s"'`*>)}.,;!?\p{Pi}\p{Pf}」]+$/u;
/** An invite, an IPv4 address with its port, or a room's address. */
const UNMISTAKABLE =
  /battleship:\/\/[^\s<>()[\]]+|(?<![\w.])\d+(?:\.\d+){3}(?::| port )\d+\b(?:\/[^\s<>()[\]]*)?|(?<![\w.:/-])[\w.-]+(?::\d+)?\/\d{3}-\d{3}-\d{3}\b[^\s<>()[\]]*/gi;
/** A room code as it is written down from a voice: after a space or a word, not a slash. */
const SPOKEN_ROOM = /^([^/]*?[^\s/,#])[ ,#]+(?:(?:room|code):? )*(\d{3}[ -]?\d{3}[ -]?\d{3})$/i;

/** A room's link for a browser has the fingerprint in its query, where an invite has it in its path. */
const LINK_QUERY = /(?<=\d{3}-\d{3}-\d{3})\/?\?k=/gi;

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

function parseAlone(folded: string): Result<Address> {
  const text = unwrap(folded);
  if (text === '') return fail('address.empty');
  if (/^\/?\d{3}[ -]?\d{3}[ -]?\d{3}$/.test(text)) return fail('address.only-room');

  const [place = '', ...rest] = text.replace(SCHEME, '').replace(SPOKEN_ROOM, '$1/$2').split('/');
  const path = parsePath(rest.join('/'), /^battleship:/i.test(text));
  if (!path.ok) return path;
  if (place === '') return fail('address.empty');

  const [hostText, portText] = split(place.trim());
  const host = parseHost(hostText);
  if (!host.ok) return host;
  const port = portText === undefined ? succeed(DEFAULT_PORT) : parsePort(portText);
  if (!port.ok) return port;
  return succeed({ host: host.value, port: port.value, ...path.value });
}

/** A sentence with one address in an unmistakable form is about that one, whatever else it has. */
function parseUnmistakable(folded: string): Result<Address> | undefined {
  const [found, another] = new Set(folded.match(UNMISTAKABLE));
  const isSentence = /\p{L}/u.test(folded.replace(UNMISTAKABLE, ''));
  return isSentence && found !== undefined && another === undefined ? parseAlone(found) : undefined;
}

function parseMention({ host, ports: [port, another], path }: Mention): Result<Address> {
  if (another !== undefined) return fail('address.two-ports');
  const place = isIPv6(host) ? `[${host}]` : host;
  return parseAlone(port === undefined ? place + path : `${place}:${port}${path}`);
}

/** The one address that a text mentions, however often. Nothing, if it mentions none. */
function parseMentioned(folded: string): Result<Address> | undefined {
  const mentions = findMentions(folded).map(parseMention);
  const addresses = mentions.flatMap((mention) => (mention.ok ? mention.value : []));
  const [first, second] = new Set(addresses.map(formatAddress));
  if (first !== undefined && second !== undefined)
    return fail('address.several', { first, second });

  const invites = addresses.filter(({ fingerprint }) => fingerprint !== undefined);
  if (new Set(invites.map(({ fingerprint }) => fingerprint)).size > 1) {
    return fail('address.two-invites');
  }
  if (invites[0]) return succeed(invites[0]);
  // The address beside a broken invite would trust any host, where the invite names one.
  const broken = mentions.find((mention) => !mention.ok && mention.code === 'address.bad-invite');
  return broken ?? mentions.find(({ ok }) => ok) ?? mentions[0];
}

/** Reads an address or an invite as people type it, or finds it in what they paste from a chat. */
export function parseAddress(typed: string): Result<Address> {
  const folded = foldTyped(typed).replaceAll('。', '.').replace(LINK_QUERY, '/');
  const alone = parseAlone(folded);
  if (alone.ok) return alone;
  const unmistakable = parseUnmistakable(folded);
  if (unmistakable?.ok) return unmistakable;

  const bare = trimDecoration(folded);
  const undecorated = bare === '' ? alone : parseAlone(bare);
  if (undecorated.ok) return undecorated;
  const mentioned = parseMentioned(folded);
  if (mentioned) return mentioned;
  if (roomCodesIn(folded).length > 0) return fail('address.only-room');
  // A colon in a sentence is no port's.
  return /\p{L}\S* \S*\p{L}/u.test(bare) ? fail('address.not-address') : undecorated;
}

export function parseRoute(typed: string): Result<Route> {
  const address = parseAddress(typed);
  if (!address.ok) return address;
  return succeed({ address: formatAddress(address.value), fingerprint: address.value.fingerprint });
}

/** A server's own address, without a room. Its invite pins the server's certificate. */
export function parseServer(typed: string): Result<Address> {
  const address = parseAddress(typed);
  if (address.ok) {
    return address.value.room === undefined ? address : fail('address.room-for-server');
  }
  return address.code === 'address.empty' ? fail('address.no-server') : address;
}

/** A room's address leaves out the default port, which makes it shorter to read aloud. */
export function formatAddress({ host, port, room }: Address): string {
  const name = isIPv6(host) ? `[${host}]` : host;
  if (room === undefined) return `${name}:${String(port)}`;
  return port === DEFAULT_PORT ? `${name}/${room}` : `${name}:${String(port)}/${room}`;
}

/** Of a room's address; any other has none. */
export function serverOf(address: string): string | undefined {
  const parsed = parseAddress(address);
  if (!parsed.ok || parsed.value.room === undefined) return undefined;
  return formatAddress({ ...parsed.value, room: undefined });
}

/** As `parseServer` reads it, keeping a pinned certificate. */
export function formatServer(server: Address): string {
  const address = formatAddress(server);
  return server.fingerprint === undefined ? address : formatInvite(address, server.fingerprint);
}

export function formatInvite(address: string, fingerprint: Hex): string {
  return `battleship://${address}/${fingerprint}`;
}
