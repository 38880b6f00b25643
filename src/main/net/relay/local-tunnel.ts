import { Duplex, PassThrough } from 'node:stream';
import { serverError } from '../../../machine/protocol/server-error';
import type { Timing } from '../timing';
import { RelayCall } from './call';
import type { ClientGate } from './service';
import { tunnelAfter, type OpenTunnel } from './tunnel';

function joinedStreams(): [Duplex, Duplex] {
  const up = new PassThrough({ objectMode: true, highWaterMark: 1 });
  const down = new PassThrough({ objectMode: true, highWaterMark: 1 });
  return [
    Duplex.from({ readable: down, writable: up }),
    Duplex.from({ readable: up, writable: down }),
  ];
}

/**
 * Opens tunnels from inside the server, for a `client` that cannot speak gRPC. `serve` gets the same
 * call as it would from the network, so every limit holds for both kinds of guest.
 */
export function localTunnels(
  client: ClientGate,
  { clock, lingerMs }: Timing,
  serve: (call: RelayCall) => Promise<void>,
): OpenTunnel {
  return async (first, signal) => {
    if (signal.aborted) return serverError('silent');
    const [guestEnd, serverEnd] = joinedStreams();
    const [call, served] = [new RelayCall(guestEnd), new RelayCall(serverEnd, client)];
    const refusal = client.refusalReason();
    if (refusal) served.refuse(refusal);
    else void serve(served);

    const cancel = served.close.bind(served);
    void call.ended.then(() => clock.setTimeout(cancel, lingerMs));
    call.send(first);
    signal.addEventListener('abort', cancel);
    const reply = await call.next();
    signal.removeEventListener('abort', cancel);
    return reply ? tunnelAfter(reply, call) : call.ended;
  };
}
