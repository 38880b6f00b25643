import type { Socket } from 'node:net';
import type { ServerDuplexStream } from '@grpc/grpc-js';
import { succeed, type Result } from '../../../game/result';
import type { Connection, Listen } from '../../../machine/protocol/frame';
import type { Binding } from '../address/bind';
import type { Identity } from '../tls/certificate';
import { PLAY } from '../grpc/load-proto';
import { createGrpcServer, openGateway } from '../grpc/tls-server';
import { LIMITS, LINGER_MS } from '../grpc/limits';
import { Porch } from '../grpc/pending-connections';
import { StreamConnection } from './grpc-connection';

export interface Listener {
  readonly port: number;
  readonly listen: Listen;
  /** Frees the port at once, and resolves when the last frames have gone. */
  close(): Promise<void>;
}

/** One TCP connection, which may carry one stream. */
interface Visitor {
  readonly socket: Socket;
  connection?: StreamConnection;
}

function turnAway({ socket, connection }: Visitor): void {
  if (connection) connection.drop({ code: 'no-greeting' });
  else socket.destroy();
}

/** Serves the link's one call. */
export async function openListener(identity: Identity, where: Binding): Promise<Result<Listener>> {
  const ungreeted = new Porch(LIMITS.ungreetedConnections, LIMITS.greetingMs, turnAway);
  const grpc = createGrpcServer({ 'grpc.max_concurrent_streams': 1 });
  const opened = await openGateway(grpc, identity, where, (socket) => {
    const visitor: Visitor = { socket };
    ungreeted.enter(visitor, String(socket.remoteAddress));
    socket.on('close', () => {
      ungreeted.leave(visitor);
    });
    return visitor;
  });
  if (!opened.ok) return opened;
  const gateway = opened.value;
  let accept: ((connection: Connection) => void) | undefined;

  const play = (stream: ServerDuplexStream<object, object>): void => {
    const visitor = gateway.visitorOf(stream);
    if (!visitor || visitor.connection || !accept) {
      stream.end();
      return;
    }
    visitor.connection = new StreamConnection(stream, {
      welcomed: () => {
        ungreeted.leave(visitor);
      },
      ended: () => {
        ungreeted.leave(visitor);
        setTimeout(() => visitor.socket.destroy(), LINGER_MS).unref();
      },
    });
    accept(visitor.connection);
  };
  grpc.addService({ Play: PLAY }, { Play: play });

  return succeed({
    port: gateway.port,
    listen(handler) {
      accept = handler;
      return () => {
        accept = undefined;
      };
    },
    close() {
      const closed = gateway.close();
      for (const { connection, socket } of gateway.visitors) {
        if (connection) connection.close();
        else socket.destroy();
      }
      return closed;
    },
  });
}
