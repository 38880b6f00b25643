import { once } from 'node:events';
import { createServer, type AddressInfo, type Server as TcpServer, type Socket } from 'node:net';
import { Server, ServerCredentials, type ServerDuplexStream } from '@grpc/grpc-js';
import { fail, succeed, type Failure, type Result } from '../../game/result';
import type { Connection, Listen } from '../../machine/link/frame';
import { errorCode } from '../system-error';
import type { Identity } from './certificate';
import { PLAY } from './contract';
import { GRPC_OPTIONS, LIMITS, LINGER_MS } from './limits';
import { StreamConnection } from './stream-connection';

export interface Listener {
  readonly port: number;
  readonly listen: Listen;
  /** Frees the port at once, and resolves when the last frames have gone. */
  close(): Promise<void>;
}

/** One TCP connection, which may carry one stream. */
interface Visitor {
  readonly socket: Socket;
  readonly from: string;
  readonly deadline: NodeJS.Timeout;
  connection?: StreamConnection;
}

function whyNot(error: unknown, port: number, bind: string | undefined): Failure {
  const advice = 'Choose another with --port.';
  switch (errorCode(error)) {
    case 'EADDRINUSE':
      return fail('port', `Port ${String(port)} is taken by another program. ${advice}`);
    case 'EACCES':
      return fail(
        'port',
        `This computer does not allow hosting on port ${String(port)}. ${advice}`,
      );
    case 'EADDRNOTAVAIL':
      return fail('bind', `${String(bind)} is not an address of this computer. Check --bind.`);
    default:
      return fail('port', `This computer could not open port ${String(port)} for hosting.`);
  }
}

async function bindFirst(ports: readonly number[], bind?: string): Promise<Result<TcpServer>> {
  let failure: Failure = fail('port', 'There is no port to host on.');
  for (const port of ports) {
    const tcp = createServer({ noDelay: true });
    try {
      await once(tcp.listen(port, bind), 'listening');
      return succeed(tcp);
    } catch (error) {
      failure = whyNot(error, port, bind);
    }
  }
  return failure;
}

/** The oldest from the busiest address, so that idle connections cannot crowd a friend out. */
function leastWelcome(ungreeted: ReadonlySet<Visitor>): Visitor | undefined {
  const crowd = ({ from }: Visitor): number => [...ungreeted].filter((v) => v.from === from).length;
  return [...ungreeted].sort((a, b) => crowd(b) - crowd(a))[0];
}

/**
 * Hosts on the first of `ports` that is free. It accepts TCP itself and hands each socket to gRPC,
 * so that it can count and drop connections which never get as far as a stream.
 */
export async function openListener(
  identity: Identity,
  ports: readonly number[],
  bind?: string,
): Promise<Result<Listener>> {
  const bound = await bindFirst(ports, bind);
  if (!bound.ok) return bound;
  const tcp = bound.value;

  const visitors = new Map<string, Visitor>();
  const ungreeted = new Set<Visitor>();
  let accept: ((connection: Connection) => void) | undefined;

  const stopWatching = (visitor: Visitor): void => {
    clearTimeout(visitor.deadline);
    ungreeted.delete(visitor);
  };
  const turnAway = (visitor: Visitor): void => {
    stopWatching(visitor);
    if (visitor.connection) visitor.connection.drop({ code: 'no-greeting' });
    else visitor.socket.destroy();
  };

  const play = (stream: ServerDuplexStream<object, object>): void => {
    const visitor = visitors.get(stream.getPeer());
    if (!visitor || visitor.connection || !accept) {
      stream.end();
      return;
    }
    visitor.connection = new StreamConnection(stream, {
      welcomed: () => {
        stopWatching(visitor);
      },
      ended: () => {
        stopWatching(visitor);
        setTimeout(() => visitor.socket.destroy(), LINGER_MS).unref();
      },
    });
    accept(visitor.connection);
  };

  const grpc = new Server({ ...GRPC_OPTIONS, 'grpc.max_concurrent_streams': 1 });
  grpc.addService({ Play: PLAY }, { Play: play });
  const pair = { private_key: Buffer.from(identity.key), cert_chain: Buffer.from(identity.pem) };
  const injector = grpc.createConnectionInjector(ServerCredentials.createSsl(null, [pair]));

  // A failed accept, for want of file descriptors say, must not end a running game.
  tcp.on('error', () => undefined);
  tcp.on('connection', (socket) => {
    const from = String(socket.remoteAddress);
    const peer = `${from}:${String(socket.remotePort)}`;
    const deadline = setTimeout(() => {
      turnAway(visitor);
    }, LIMITS.greetingMs);
    const visitor: Visitor = { socket, from, deadline };
    visitors.set(peer, visitor);
    ungreeted.add(visitor);
    socket.on('error', () => socket.destroy());
    socket.on('close', () => {
      stopWatching(visitor);
      if (visitors.get(peer) === visitor) visitors.delete(peer);
    });
    injector.injectConnection(socket);

    const excess = ungreeted.size > LIMITS.ungreetedConnections && leastWelcome(ungreeted);
    if (excess) turnAway(excess);
  });

  return succeed({
    port: (tcp.address() as AddressInfo).port,
    listen(handler) {
      accept = handler;
      return () => {
        accept = undefined;
      };
    },
    async close() {
      const drained = new Promise((resolve) => tcp.close(resolve));
      for (const { connection, socket } of visitors.values()) {
        if (connection) connection.close();
        else socket.destroy();
      }
      await drained;
      injector.destroy();
      grpc.forceShutdown();
    },
  });
}
