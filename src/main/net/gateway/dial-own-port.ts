import type { Hex } from '../../../game/commitment';
import { ownAddress } from '../address/bind';
import { createDialer } from '../link/dialer';
import type { Listener } from '../link/listener';
import type { Timing } from '../timing';
import { connectToAny } from '../tls/connect';
import type { DialHost } from './carry-frames';

export interface OwnPort {
  readonly listener: Pick<Listener, 'port' | 'countAs'>;
  readonly fingerprint: Hex;
  readonly bind?: string;
}

/** Dials this app's own gRPC port, on behalf of the browser at the IP address `from`. */
export function dialOwnPort(own: OwnPort, timing: Timing, from: string): DialHost {
  const { listener, fingerprint, bind } = own;
  const { dial } = createDialer(timing, async (route, attempt) => {
    const pinned = route.fingerprint ?? fingerprint;
    const host = await connectToAny([ownAddress(bind)], listener.port, pinned, attempt);
    if ('socket' in host) listener.countAs(host.socket, from);
    return host;
  });
  return (route, dialed) => dial({ ...route, address: '' }, dialed);
}
