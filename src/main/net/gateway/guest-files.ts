import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import sirv from 'sirv';
import { packagePath } from '../../system/package-root';
import { PRIVATE_HEADERS, setHeaders } from './http';
import { sendWrongLink } from './wrong-link-page';

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
  "font-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; " +
  "frame-ancestors 'none'";

/** An asset's name holds a hash of its content. The page that names them is checked at each load. */
const cachingOf = (path: string): string =>
  path.startsWith('/assets/') ? 'private, max-age=31536000, immutable' : 'private, no-cache';

/** Answers a request whose link is good. `path` is what follows the link, and starts with `/`. */
export type GuestFiles = (request: IncomingMessage, response: ServerResponse, path: string) => void;

/** Serves the guest's bundle, and nothing outside its folder. */
export function guestFiles(directory = packagePath('dist', 'guest')): GuestFiles {
  const files = sirv(directory, {
    // It looks at the disk for each request, so an update cannot pull a listed file away.
    dev: true,
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders: (response, path) => response.setHeader('Cache-Control', cachingOf(path)),
    onNoMatch: (_request, response) => {
      sendWrongLink(response);
    },
  });

  return (request, response, path) => {
    setHeaders(response, { ...PRIVATE_HEADERS, 'Content-Security-Policy': POLICY });
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD', Connection: 'close' }).end();
      return;
    }
    request.url = path;
    // The files are small, and sirv throws on a range that ends before it starts.
    delete request.headers.range;
    // sirv neither closes the file of an abandoned download, nor hears that it cannot be read.
    response.on('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    const serve = (): void => {
      files(request, response);
    };
    // A request that is sent ahead waits for its turn, so a connection has one file open at most.
    if (response.socket) serve();
    else response.once('socket', () => setImmediate(serve));
  };
}
