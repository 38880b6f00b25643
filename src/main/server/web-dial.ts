import type { RoomCode } from '../net/address/room-code';
import type { DialHost } from '../net/gateway/carry-frames';
import { createDialer } from '../net/link/dialer';
import { localTunnels } from '../net/relay/local-tunnel';
import { connectThrough } from '../net/relay/room-dialer';
import type { Timing } from '../net/timing';
import type { ClientConnection } from './client-connection';
import type { Relay } from './relay';

export interface RoomLink {
  readonly code: RoomCode;
  /** The link's `k`, unchecked: one that is cut short matches no host, and so trusts none. */
  readonly fingerprint: string | undefined;
}

/** Enters a room for a browser, by the same call to the relay that an app would make. */
export function webDial(
  relay: Relay,
  timing: Timing,
  client: ClientConnection,
  link: RoomLink,
): DialHost {
  const tunnels = localTunnels(client, timing, (call) => relay.tunnel(client, call));
  const { dial } = createDialer(timing, async (route, attempt) => {
    const fingerprint = link.fingerprint ?? route.fingerprint;
    // The page has met one host, and its link names another.
    if (fingerprint !== (route.fingerprint ?? fingerprint)) return { code: 'certificate' };
    return connectThrough(tunnels, link.code, { ...route, fingerprint }, attempt);
  });
  return (route, dialed) => dial({ ...route, address: link.code }, dialed);
}
