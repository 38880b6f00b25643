import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

/** Listens on a loopback port, by default a free one. Closing it also ends every connection. */
export async function listenOn(server, port = 0) {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.on('error', () => undefined)));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    port: server.address().port as number,
    sockets,
    close() {
      for (const socket of sockets) socket.destroy();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}

/** A path between two players that can fail. A connection that met a failure never recovers. */
export async function openProxy(target: number) {
  const pairs = new Set<{ ends: Socket[]; alive: boolean }>();
  const carried: Buffer[] = [];
  let condition: 'open' | 'held' | 'cut' | 'silent' = 'open';

  const server = createServer({ noDelay: true }, (near) => {
    if (condition === 'cut' || condition === 'silent') proxy.refused++;
    if (condition === 'cut') return void near.resetAndDestroy();
    if (condition === 'silent') return void near.resume();
    const far = connect({ host: '127.0.0.1', port: proxy.target, noDelay: true });
    const pair = { ends: [near, far], alive: true };
    pairs.add(pair);
    for (const [from, to] of [pair.ends, [far, near]]) {
      from.on('error', () => undefined);
      from.on('close', () => pair.alive && to.end());
      from.on('data', (bytes) => pair.alive && carried.push(bytes) && to.write(bytes));
      if (condition === 'held') from.pause();
    }
  });
  const listener = await listenOn(server);
  const everyEnd = () => [...pairs].flatMap(({ ends }) => ends);
  const sever = () => everyEnd().forEach((end) => end.destroy());

  const proxy = {
    target,
    port: listener.port,
    address: `127.0.0.1:${listener.port}`,
    /** How many new connections have met a failure. */
    refused: 0,
    carried: () => Buffer.concat(carried),
    cut() {
      condition = 'cut';
      sever();
    },
    silence() {
      condition = 'silent';
      for (const pair of pairs) pair.alive = false;
    },
    /** Not a failure: what is sent meanwhile arrives on `restore`. */
    hold() {
      condition = 'held';
      for (const end of everyEnd()) end.pause();
    },
    restore() {
      condition = 'open';
      for (const end of everyEnd()) end.resume();
    },
    close() {
      sever();
      return listener.close();
    },
  };
  return proxy;
}
