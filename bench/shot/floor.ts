import { join } from 'node:path';
import { appender, dialBare, serveBare, type BareAddress } from '../bare-grpc';

/** About as many bytes as a journal entry has. */
const ENTRY = Buffer.alloc(180, 'x');

export function serveFloor(folder: string): Promise<BareAddress> {
  const append = appender(join(folder, 'floor-server'));
  return serveBare((stream) => {
    stream.on('data', (bytes: Buffer) => {
      append(ENTRY);
      stream.write(bytes);
    });
  });
}

/** The least that a shot can cost: sync, send, sync on the other side, reply, sync. */
export function floorTrip(folder: string, address: BareAddress): () => Promise<void> {
  const append = appender(join(folder, 'floor-client'));
  const stream = dialBare(address);
  const shot = Buffer.alloc(24);
  return () =>
    new Promise((resolve) => {
      stream.once('data', () => {
        append(ENTRY);
        resolve();
      });
      append(ENTRY);
      stream.write(shot);
    });
}
