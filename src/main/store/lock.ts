import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, constants, openSync, realpathSync } from 'node:fs';
import { createServer } from 'node:net';
import { errorCode } from '../system-error';

export interface Lock {
  release(): Promise<void>;
}

/** Some Node versions pad a shorter abstract name with zeros and others do not. */
const ABSTRACT_NAME_LENGTH = 108;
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

function holdDescriptor(directory: string): Lock {
  const descriptor = openSync(directory, constants.O_RDONLY | constants.O_NONBLOCK | O_EXLOCK);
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
 * Locks a directory, or gives undefined if it is locked already. The kernel holds the lock, so it
 * is free the moment that its owner dies, and taking it writes nothing.
 */
export async function tryLock(directory: string): Promise<Lock | undefined> {
  const digest = createHash('sha256').update(realpathSync.native(directory)).digest('hex');
  const name = `battleship-${digest}`;
  try {
    switch (process.platform) {
      case 'linux':
        return await holdSocket(`\0${name}`.padEnd(ABSTRACT_NAME_LENGTH, '-'));
      case 'win32':
        return await holdSocket(`\\\\.\\pipe\\${name}`);
      default:
        return holdDescriptor(directory);
    }
  } catch (error) {
    const code = errorCode(error);
    if (code === 'EADDRINUSE' || code === 'EAGAIN') return undefined;
    throw error;
  }
}
