import type { Connection, Dial, Route } from '../../../machine/protocol/frame';
import type { LinkError } from '../../../machine/protocol/link-error';
import { timeoutFor } from '../../../machine/runtime/time-outs';
import { parseAddress } from '../address/address';
import { PLAY } from '../grpc/load-proto';
import { SocketClient } from '../grpc/socket-client';
import { RoomDialer } from '../relay/room-dialer';
import type { Timing } from '../timing';
import type { Attempt, SecureSocket } from '../tls/connect';
import { createConnector, type DialDeps } from '../tls/resolve-and-connect';
import { GrpcConnection } from './grpc-connection';

export interface Dialer {
  readonly dial: Dial;
  /** Resolves when every connection that was made has sent its last frames. */
  close(): Promise<void>;
}

/** Opens TLS to the host at the end of a route. */
type ConnectToHost = (route: Route, attempt: Attempt) => Promise<SecureSocket | LinkError>;

/** Starts a Play stream with each host that `connectToHost` finds. */
export function createDialer(timing: Timing, connectToHost: ConnectToHost): Dialer {
  const draining = new Set<Promise<unknown>>();

  async function reach(route: Route, attempt: Attempt): Promise<SocketClient | LinkError> {
    const host = await connectToHost(route, attempt);
    if ('code' in host) return host;
    return (await SocketClient.over(host, timing.keepAlive)) ?? { code: 'hung-up' };
  }

  function play(client: SocketClient): Connection {
    const { roundTripMs } = client.secure;
    const { path, requestSerialize, responseDeserialize } = PLAY;
    const stream = client.makeBidiStreamRequest(path, requestSerialize, responseDeserialize);
    const linger = timeoutFor(timing.lingerMs, roundTripMs);
    const over = new Promise((done) => stream.once('status', done)).then(() => {
      client.close();
      draining.delete(over);
    });
    draining.add(over);
    return new GrpcConnection(stream, timing.clock, roundTripMs, {
      ended: () => {
        timing.clock.setTimeout(() => {
          stream.cancel();
          client.hangUp();
        }, linger);
      },
    });
  }

  return {
    dial(route, dialed) {
      const abandoned = new AbortController();
      const { signal } = abandoned;
      const progressed = (roundTripMs?: number): void => {
        if (!signal.aborted) dialed.progressed(roundTripMs);
      };
      void reach(route, { signal, progressed }).then((reached) => {
        const isWanted = !signal.aborted;
        abandoned.abort();
        if ('code' in reached) {
          if (isWanted) dialed.failed(reached);
        } else if (isWanted) dialed.connected(play(reached), reached.secure.fingerprint);
        else reached.hangUp();
      });
      return () => {
        abandoned.abort();
      };
    },
    async close() {
      await Promise.all(draining);
    },
  };
}

export interface NetworkDialer extends Dialer {
  /** The front page of the server whose room was last entered, if it has one. */
  readonly webBase: () => string | undefined;
}

/** A host in a server's room is found by another way, and from then on is like any other. */
export function openDialer(deps: DialDeps): NetworkDialer {
  const { timing } = deps;
  const connect = createConnector(deps);
  const rooms = new RoomDialer({ connect, timing });
  const dialer = createDialer(timing, async (route, attempt) => {
    const parsed = parseAddress(route.address);
    if (!parsed.ok) return { code: 'unknown-host' };
    const { room, ...place } = parsed.value;
    return room === undefined
      ? connect({ ...place, fingerprint: route.fingerprint }, attempt)
      : rooms.connect(place, room, route, attempt);
  });

  return {
    dial: dialer.dial,
    webBase: () => rooms.webBase,
    async close() {
      await dialer.close();
      rooms.close();
    },
  };
}
