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

  switch (errorCode(error)) {
    case 'EADDRINUSE':
      return fail('port.taken', { port, flag: flags.port });
    case 'EACCES':
      return fail('port.forbidden', { port, flag: flags.port });
    case 'EADDRNOTAVAIL':
      return fail('port.foreign-address', { address: String(bind), flag: flags.bind });
    default:
      return fail('port.failed', { port });
  }
}

/** Makes a server listen on the first of the ports that is free, and gives that port. */
export async function bindFirst(server: Server, binding: Binding): Promise<Result<number>> {
  let failure: Failure = fail('port.none');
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
