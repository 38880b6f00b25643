import { createServer } from 'node:http';
import { succeed, type Result } from '../../game/result';
import { bindFirst, type Binding } from '../net/address/bind';
import { closeServer } from '../system/close-server';
import { STATUS_POLICY, statusPage, type Status } from './status-page';

const MAX_CONNECTIONS = 128;
const REQUEST_MS = 10_000;

type Page = (status: () => Status) => [type: string, body: string];

const PAGES = new Map<string, Page>([
  ['/', (status) => ['text/html', statusPage(status())]],
  ['/status.json', (status) => ['application/json', `${JSON.stringify(status())}\n`]],
  ['/healthz', () => ['text/plain', 'ok\n']],
]);

/** Serves the status page and its two siblings over plain HTTP. */
export async function serveStatus(
  where: Binding,
  status: () => Status,
): Promise<Result<{ readonly port: number; close(): Promise<void> }>> {
  const server = createServer({ requestTimeout: REQUEST_MS }, ({ method, url = '' }, response) => {
    const page = PAGES.get(url.replace(/\?.*/s, ''));
    const code = method !== 'GET' && method !== 'HEAD' ? 405 : page ? 200 : 404;
    const [type, body] = page && code === 200 ? page(status) : ['text/plain', 'Not here.\n'];
    response.writeHead(code, {
      Allow: 'GET, HEAD',
      'Cache-Control': 'no-store',
      'Content-Security-Policy': STATUS_POLICY,
      'Content-Type': `${type}; charset=utf-8`,
      'X-Content-Type-Options': 'nosniff',
    });
    response.end(body);
  });
  server.maxConnections = MAX_CONNECTIONS;

  const port = await bindFirst(server, where);
  if (!port.ok) return port;
  return succeed({
    port: port.value,
    close: () => closeServer(server),
  });
}
