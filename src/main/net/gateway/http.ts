import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';

/** For every response of a port whose addresses hold a secret. */
export const PRIVATE_HEADERS = {
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

export function setHeaders(response: ServerResponse, headers: Record<string, string>): void {
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
}

/** Splits `/TOKEN/assets/a.js?b` into `TOKEN` and `/assets/a.js`. */
export function splitPath({ url = '' }: IncomingMessage): { first: string; rest: string } {
  const [, first = '', rest = ''] = /^\/([^/?]*)([^?]*)/.exec(url) ?? [];
  return { first, rest };
}

/** Answers a request for a WebSocket, which has no `ServerResponse`. */
export function refuseUpgrade(stream: Duplex): void {
  stream.on('error', () => stream.destroy());
  stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
}
