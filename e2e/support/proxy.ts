import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** A path to a host on loopback that a test can slow down or break. */
export interface Proxy {
  readonly address: string;
  /** Lets nothing through, and closes nothing. */
  hold(): void;
  /** Closes every connection, and each new one. */
  cut(): void;
  mend(): void;
  close(): Promise<void>;
}

/** With no target it is a listener that accepts and never answers. */
export async function startProxy(target?: string): Promise<Proxy> {
  const sockets = new Set<Socket>();
  let state: 'open' | 'held' | 'cut' = 'open';

  function track(socket: Socket, peer?: Socket): void {
    sockets.add(socket.setNoDelay());
    socket.on('data', (bytes) => peer?.write(bytes));
    socket.on('error', () => socket.destroy());
    socket.on('close', () => {
      sockets.delete(socket);
      peer?.end();
    });
    if (state === 'held') socket.pause();
  }

  const server = createServer((guest) => {
    if (state === 'cut') return guest.destroy();
    if (target === undefined) return track(guest);
    const host = connect(Number(target.split(':')[1]), '127.0.0.1');
    track(guest, host);
    track(host, guest);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const become = (next: typeof state, change: (socket: Socket) => void) => () => {
    state = next;
    sockets.forEach(change);
  };
  const cut = become('cut', (socket) => socket.destroy());

  return {
    address: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    hold: become('held', (socket) => socket.pause()),
    cut,
    mend: become('open', (socket) => socket.resume()),
    async close() {
      cut();
      if (server.listening) await once(server.close(), 'close');
    },
  };
}
