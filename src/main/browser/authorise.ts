import type { IncomingMessage } from 'node:http';
import { splitPath } from '../net/gateway/http';
import { constantTimeEqual } from '../system/constant-time';

/**
 * Gives the request's path below the token, or undefined if it must be refused. The token keeps
 * out other users of this computer, Host a site that rebinds its name to loopback, and Origin the
 * scripts of any other page.
 */
export function authorise(request: IncomingMessage, token: string): string | undefined {
  const { host = '', origin } = request.headers;
  const port = String(request.socket.localPort);
  const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
  if (!hosts.includes(host)) return undefined;

  // Browsers leave Origin out when they navigate, but never when they open a socket.
  const needsOrigin = origin !== undefined || request.headers.upgrade !== undefined;
  if (needsOrigin && origin !== `http://${host}`) return undefined;

  const { first, rest } = splitPath(request);
  return constantTimeEqual(first, token) ? rest : undefined;
}
