import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, constants, openSync, realpathSync } from 'node:fs';
import { createServer } from 'node:net';
import { errorCode } from '../../system/errors';

export interface Lock {
  release(): Promise<void>;
}

/** From the BSDs' fcntl.h; Node has no name for it. */
const O_EXLOCK = 0x20;

function holding(descriptor: number): Lock {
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
 * Node cannot call flock, but the lock belongs to the open directory, not to the program that takes
 * it. An abstract socket would not do: Node 18 gives every one of them the same, empty name.
 */
function lockWithFlock(directory: string): Lock | undefined {
  const descriptor = openSync(directory, constants.O_RDONLY);
  const { status } = spawnSync('flock', ['-n', '0'], {
    stdio: [descriptor, 'ignore', 'ignore'],
    env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? ''}` },
  });
  if (status === 0) return holding(descriptor);
  closeSync(descriptor);
  if (status === 1) return undefined;
  throw Object.assign(new Error('flock did not run'), { code: 'ENOLCK' });
}

function lockOnOpening(directory: string): Lock {
  return holding(openSync(directory, constants.O_RDONLY | constants.O_NONBLOCK | O_EXLOCK));
}

async function lockWithPipe(directory: string): Promise<Lock> {
  const digest = createHash('sha256').update(realpathSync.native(directory)).digest('hex');
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(`\\\\.\\pipe\\battleship-${digest}`), 'listening');
  return {
    async release() {
      if (server.listening) await once(server.close(), 'close');
    },
  };
}

/**
 * Locks a directory, or gives undefined if it is locked already. The kernel holds the lock, so it
 * is free the moment that its owner dies, and taking it writes nothing.
 */
export async function tryLock(directory: string): Promise<Lock | undefined> {
  if (process.platform === 'linux') return lockWithFlock(directory);
  try {
    return process.platform === 'win32' ? await lockWithPipe(directory) : lockOnOpening(directory);
  } catch (error) {
    const code = errorCode(error);
    if (code === 'EADDRINUSE' || code === 'EAGAIN') return undefined;
    throw error;
  }
}
