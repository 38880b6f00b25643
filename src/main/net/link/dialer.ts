import type { Connection, Dial, Route } from '../../../machine/protocol/frame';
import type { LinkError } from '../../../machine/protocol/link-error';
import { parseAddress } from '../address/address';
import { PLAY } from '../grpc/load-proto';
import { createProber, type DialDeps } from '../tls/resolve-and-probe';
import { PinnedClient } from '../grpc/pinned-client';
import type { ProbedHost } from '../tls/probe';
import { RoomDialer } from '../relay/room-dialer';
import { GrpcConnection } from './grpc-connection';

export interface Dialer {
  readonly dial: Dial;
  /** Resolves when every connection that was made has sent its last frames. */
  close(): Promise<void>;
}

/** A host in a server's room is found by another way, and from then on is like any other. */
export function openDialer(deps: DialDeps): Dialer {
  const { timing } = deps;
  const find = createProber(deps);
  const rooms = new RoomDialer({ find, timing });
  const draining = new Set<Promise<unknown>>();

  async function findHost(route: Route, signal: AbortSignal): Promise<ProbedHost | LinkError> {
    const parsed = parseAddress(route.address);
    if (!parsed.ok) return { code: 'unknown-host' };
    const { room, ...place } = parsed.value;
    return room === undefined
      ? find({ ...place, fingerprint: route.fingerprint }, signal)
      : rooms.find(place, room, route, signal);
  }

  function connect(host: ProbedHost): Connection {
    const client = new PinnedClient(host, timing.keepAlive);
    const { path, requestSerialize, responseDeserialize } = PLAY;
    const stream = client.makeBidiStreamRequest(path, requestSerialize, responseDeserialize);
    const over = new Promise((done) => stream.once('status', done)).then(() => {
      client.close();
      draining.delete(over);
    });
    draining.add(over);
    return new GrpcConnection(stream, timing.clock, {
      ended: () => {
        timing.clock.setTimeout(() => {
          stream.cancel();
          client.hangUp();
        }, timing.lingerMs);
      },
    });
  }

  return {
    dial(route, dialed) {
      const abandoned = new AbortController();
      void findHost(route, abandoned.signal).then((found) => {
        if (abandoned.signal.aborted) return;
        abandoned.abort();
        if ('code' in found) dialed.failed(found);
        else dialed.connected(connect(found), found.fingerprint);
      });
      return () => {
        abandoned.abort();
      };
    },
    async close() {
      await Promise.all(draining);
      rooms.close();
    },
  };
}
