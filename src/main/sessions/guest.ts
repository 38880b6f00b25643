import { fail, succeed, type Result } from '../../game/result';
import type { AnySession, Handle } from '../../machine/app/services';
import type { Network } from '../../machine/link/endpoints';
import { formatAddress, parseAddress } from '../net/address/address';
import { openDialer, type NetworkDialer } from '../net/link/dialer';
import { safetyCodeOf } from '../net/tls/certificate';
import type { SessionDeps } from './deps';

/** Opens a session that dials over gRPC: a guest's in a match, or a racer's. */
export function openAsGuest<Open extends AnySession>(
  deps: SessionDeps,
  start: (network: Network) => Open,
): Handle<Open> & Pick<NetworkDialer, 'webBase'> {
  const dialer = openDialer(deps);
  const session = start({ dial: dialer.dial });
  const pinned = (): string | undefined =>
    session.seating.seat === 'host' ? undefined : session.seating.fingerprint;

  return {
    session,
    webBase: dialer.webBase,
    safetyCode() {
      const fingerprint = pinned();
      return fingerprint && safetyCodeOf(fingerprint);
    },
    redial(typed): Result<void> {
      const address = parseAddress(typed);
      if (!address.ok) return address;
      const invited = address.value.fingerprint;
      if (invited !== undefined && invited !== pinned()) return fail('link.different-host');
      session.redial(formatAddress(address.value));
      return succeed(undefined);
    },
    close: () => dialer.close(),
  };
}
