import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, constants, openSync, realpathSync } from 'node:fs';
import { createServer } from 'node:net';
import { errorCode } from '../system-error';
import { holdOnLinux } from './linux-lock';

export interface Lock {
  release(): Promise<void>;
}

/** From the BSDs' fcntl.h; Node has no name for it. */
const O_EXLOCK = 0x20;

async function holdSocket(path: string): Promise<Lock> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(path), 'listening');
  return {
    async release() {
      if (server.listening) await once(server.close(), 'close');
    },
  };
}

function holdDescriptor(descriptor: number | undefined): Lock | undefined {
  if (descriptor === undefined) return undefined;
  let held = true;
  return {
    release() {
      if (held) closeSync(descriptor);
      held = false;
      return Promise.resolve();
    },
  };
}

/**
 * Locks a directory, or gives undefined if it is locked already. The lock is something that the
 * kernel closes, so it is free the moment that its owner dies.
 */
export async function tryLock(directory: string): Promise<Lock | undefined> {
  const real = realpathSync.native(directory);
  const name = `battleship-${createHash('sha256').update(real).digest('hex')}`;
  try {
    switch (process.platform) {
      case 'linux':
        return holdDescriptor(holdOnLinux(real));
      case 'win32':
        return await holdSocket(`\\\\.\\pipe\\${name}`);
      default:
        return holdDescriptor(openSync(real, constants.O_RDONLY | constants.O_NONBLOCK | O_EXLOCK));
    }
  } catch (error) {
    const code = errorCode(error);
    if (code === 'EADDRINUSE' || code === 'EAGAIN') return undefined;
    throw error;
  }
}
