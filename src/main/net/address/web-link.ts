import { isIPv6 } from 'node:net';
import type { Hex } from '../../../game/commitment';
import type { RoomCode } from './room-code';

/** With a room's code and a fingerprint after it, it still makes a QR code that a phone can read. */
export const MAX_WEB_BASE_LENGTH = 200;

/** Where a server says that browsers find it: at `url` or, if that is empty, on its own `port`. */
export interface WebAddress {
  readonly url: string;
  readonly port: number;
}

function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/** The URL of a server's front page, ending in a slash. Nothing but a plain http(s) URL will do. */
export function parseWebBase(text: string): string | undefined {
  const url = parseUrl(text);
  if (!url) return undefined;
  const { protocol, origin, pathname, href } = url;
  const isPlain = /^https?:$/.test(protocol) && href === origin + pathname;
  const base = href.replace(/\/?$/, '/');
  return isPlain && base.length <= MAX_WEB_BASE_LENGTH ? base : undefined;
}

/** The front page of the server that was reached at `host`, if what it says of it is usable. */
export function webBaseOf(host: string, web: WebAddress | null | undefined): string | undefined {
  if (!web) return undefined;
  if (web.url !== '') return parseWebBase(web.url);
  const name = isIPv6(host) ? `[${host}]` : host;
  return web.port === 0 ? undefined : parseWebBase(`http://${name}:${String(web.port)}`);
}

/** The link by which a browser enters a room, and accepts only the host with this certificate. */
export function formatRoomLink(base: string, code: RoomCode, fingerprint: Hex): string {
  return `${base}${code}/?k=${fingerprint}`;
}
