import type { Socket } from 'node:net';
import type { ServerDuplexStream } from '@grpc/grpc-js';
import { succeed, type Result } from '../../../game/result';
import type { Connection, Listen } from '../../../machine/protocol/frame';
import { timeoutFor } from '../../../machine/runtime/time-outs';
import type { Binding } from '../address/bind';
import type { Identity } from '../tls/certificate';
import { LINK } from '../grpc/load-proto';
import { createGrpcServer, openTlsServer } from '../grpc/tls-server';
import { closeWhenSilent, pingsOnly } from '../grpc/keep-alive';
import { LIMITS } from '../grpc/limits';
import { PendingConnections } from '../grpc/pending-connections';
import type { Timing } from '../timing';
import { GrpcConnection } from './grpc-connection';

export interface Listener {
  readonly port: number;
  readonly listen: Listen;
  /** Has the limits count a connection that this process has made as one from `address`. */
  readonly countAs: (own: Socket, address: string) => void;
  /** Frees the port at once, and resolves when the last frames have gone. */
  close(): Promise<void>;
}

/** One TCP connection, which may carry one stream. */
interface Peer {
  readonly socket: Socket;
  readonly arrivedAt: number;
  /** The address that it is counted under. */
  from: string;
  connection?: GrpcConnection;
}

function turnAway({ socket, connection }: Peer): void {
  if (connection) connection.drop({ code: 'no-greeting' });
  else socket.destroy();
}

/** Serves the link's one call. */
export async function openListener(
  identity: Identity,
  where: Binding,
  timing: Timing,
): Promise<Result<Listener>> {
  const { clock } = timing;
  const ungreeted = new PendingConnections(
    clock,
    LIMITS.ungreetedConnections,
    timing.handshakeMs,
    turnAway,
  );
  const grpc = createGrpcServer(pingsOnly(timing.keepAlive), { 'grpc.max_concurrent_streams': 1 });
  const opened = await openTlsServer(grpc, identity, where, (socket) => {
    const peer: Peer = { socket, arrivedAt: performance.now(), from: String(socket.remoteAddress) };
    ungreeted.enter(peer, peer.from);
    socket.on('close', () => {
      ungreeted.leave(peer);
    });
    return peer;
  });
  if (!opened.ok) return opened;
  const server = opened.value;
  let accept: ((connection: Connection) => void) | undefined;

  const play = (stream: ServerDuplexStream<object, object>): void => {
    const peer = server.peerOf(stream);
    if (!peer || peer.connection || !accept) {
      stream.end();
      return;
    }
    // The TLS handshake and HTTP/2's have each taken one round trip.
    const roundTripMs = (performance.now() - peer.arrivedAt) / 2;
    closeWhenSilent(peer.socket, timing.keepAlive, roundTripMs);
    ungreeted.enter(peer, peer.from, timing.greetingMs);
    peer.connection = new GrpcConnection(stream, clock, roundTripMs, {
      welcomed: () => {
        ungreeted.leave(peer);
      },
      ended: () => {
        ungreeted.leave(peer);
        clock.setTimeout(() => peer.socket.destroy(), timeoutFor(timing.lingerMs, roundTripMs));
      },
    });
    accept(peer.connection);
  };
  grpc.addService(LINK, { Play: play } satisfies Record<keyof typeof LINK, unknown>);

  return succeed({
    port: server.port,
    listen(handler) {
      accept = handler;
      return () => {
        accept = undefined;
      };
    },
    countAs({ localAddress, localPort }, address) {
      // A port that is open on every address sees an IPv4 one with a prefix.
      const peer = [...server.peers].find(
        ({ socket }) =>
          socket.remotePort === localPort && socket.remoteAddress?.endsWith(String(localAddress)),
      );
      if (peer) ungreeted.enter(peer, (peer.from = address));
    },
    close() {
      const closed = server.close();
      for (const { connection, socket } of server.peers) {
        if (connection) connection.close();
        else socket.destroy();
      }
      return closed;
    },
  });
}
