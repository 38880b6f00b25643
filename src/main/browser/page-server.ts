import { randomBytes } from 'node:crypto';
import { createServer, type RequestListener, type Server } from 'node:http';
import sirv from 'sirv';
import { WebSocketServer, type WebSocket } from 'ws';
import { MAX_RECORD_BYTES } from '../../game/review/record-size';
import { CommandFailure } from '../flags/errors';
import { LOOPBACK, bindFirst } from '../net/address/bind';
import { PRIVATE_HEADERS, refuseUpgrade, setHeaders } from '../net/gateway/http';
import { closeServer } from '../system/close-server';
import { authorise } from './authorise';

export interface PageServer {
  /** Whoever knows it can play as this player. */
  readonly url: string;
  onSocket(listener: (socket: WebSocket) => void): void;
  close(): Promise<void>;
}

/** The largest Intent is `open-record`, and base64 makes a file a third longer. */
const MAX_FRAME_BYTES = 2 * MAX_RECORD_BYTES;

/** The page carries its own content policy; these are the rules that only a header can set. */
const SECURITY_HEADERS = {
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  ...PRIVATE_HEADERS,
};

function serveFiles(directory: string, token: string): RequestListener {
  // `dev` looks at the disk for each request, so a rebuild cannot pull a listed file away.
  const files = sirv(directory, { dev: true });
  return (request, response) => {
    setHeaders(response, SECURITY_HEADERS);
    const path = authorise(request, token);
    if (path === undefined) {
      response.writeHead(403, { 'Content-Type': 'text/plain' });
      response.end('Open the whole address that Battleship printed when it started.\n');
    } else if (path === '') {
      response.writeHead(307, { Location: `/${token}/` }).end();
    } else {
      request.url = path;
      // The files are small, and sirv throws on a range that ends before it starts.
      delete request.headers.range;
      files(request, response);
    }
  };
}

async function listen(server: Server, port: number): Promise<number> {
  const bound = await bindFirst(server, { ports: [port], bind: LOOPBACK });
  if (bound.ok) return bound.value;
  const cause = bound.code === 'port.taken' ? 'is already in use' : 'cannot be opened';
  throw new CommandFailure(`Port ${String(port)} ${cause}. Choose another with --ui-port.`);
}

/** Serves a directory and a WebSocket at `./socket`, on loopback and below a random token. */
export async function openPageServer(directory: string, port: number): Promise<PageServer> {
  const token = randomBytes(16).toString('hex');
  const server = createServer(serveFiles(directory, token));
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });

  server.on('upgrade', (request, stream, head) => {
    if (authorise(request, token) !== '/socket') {
      refuseUpgrade(stream);
      return;
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      // ws closes the socket itself after a bad frame, but throws if nobody listens.
      socket.on('error', () => undefined);
      sockets.emit('connection', socket, request);
    });
  });

  return {
    url: `http://${LOOPBACK}:${String(await listen(server, port))}/${token}/`,
    onSocket(listener) {
      sockets.on('connection', listener);
    },
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      await closeServer(server);
    },
  };
}
