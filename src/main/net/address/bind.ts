import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { fail, succeed, type Failure, type Result } from '../../../game/result';
import { errorCode } from '../../system/errors';

export const LOOPBACK = '127.0.0.1';

export interface Binding {
  /** Tried in order. 0 is any free port. */
  readonly ports: readonly number[];
  /** Without one, every address of this computer. */
  readonly bind?: string;
  /** The flags that chose these, for the message if they cannot be had. */
  readonly flags?: { readonly port: string; readonly bind: string };
}

function whyNot(error: unknown, port: number, binding: Binding): Failure {
  const { bind, flags = { port: '--port', bind: '--bind' } } = binding;
  const [number, advice] = [String(port), `Choose another with ${flags.port}.`];
  switch (errorCode(error)) {
    case 'EADDRINUSE':
      return fail('taken', `Port ${number} is taken by another program. ${advice}`);
    case 'EACCES':
      return fail('port', `This computer does not allow hosting on port ${number}. ${advice}`);
    case 'EADDRNOTAVAIL':
      return fail(
        'bind',
        `${String(bind)} is not an address of this computer. Check ${flags.bind}.`,
      );
    default:
      return fail('port', `This computer could not open port ${number} for hosting.`);
  }
}

/** Makes a server listen on the first of the ports that is free, and gives that port. */
export async function bindFirst(server: Server, binding: Binding): Promise<Result<number>> {
  let failure: Failure = fail('port', 'There is no port to host on.');
  for (const port of binding.ports) {
    try {
      await once(server.listen(port, binding.bind), 'listening');
      // A failed accept, for want of file descriptors say, must not end a running game.
      server.on('error', () => undefined);
      return succeed((server.address() as AddressInfo).port);
    } catch (error) {
      failure = whyNot(error, port, binding);
    }
  }
  return failure;
}

/** Whether a port that was opened with `bind` is open on every address. */
export function isWildcard(bind: string | undefined): bind is undefined | '0.0.0.0' | '::' {
  return bind === undefined || bind === '0.0.0.0' || bind === '::';
}

/** Where this computer reaches a port of its own that was opened with `bind`. */
export function ownAddress(bind: string | undefined): string {
  return isWildcard(bind) ? LOOPBACK : bind;
}
