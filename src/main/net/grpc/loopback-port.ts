import { createServer } from 'node:net';
import type { Duplex } from 'node:stream';
import { LOOPBACK, bindFirst } from '../address/bind';

/** Joins two streams of bytes. When either ends, the other gets what is left and is closed. */
export function splice(one: Duplex, other: Duplex): void {
  for (const [from, to] of [
    [one, other],
    [other, one],
  ] as const) {
    from.on('error', () => from.destroy());
    from.on('close', () => to.end());
    to.on('finish', () => to.destroy());
    from.pipe(to);
  }
}

/**
 * A port on loopback that leads one connection into a stream, for a library that can only dial.
 * It stays taken for as long as the stream is open, so that nobody else can listen there for the
 * library's next try. Without a port, the stream is closed.
 */
export async function portInto(stream: Duplex): Promise<number | undefined> {
  const listener = createServer({ noDelay: true }).unref();
  listener.once('connection', (socket) => {
    listener.on('connection', (later) => later.destroy());
    splice(socket, stream);
  });
  const port = await bindFirst(listener, { ports: [0], bind: LOOPBACK });
  if (port.ok && !stream.destroyed) {
    stream.once('close', () => listener.close());
    return port.value;
  }
  listener.close();
  stream.destroy();
  return undefined;
}
