import { fail, succeed } from '../../game/result';
import type { MatchHandle } from '../../machine/app/services';
import type { SeatDeps } from '../../machine/match/persistence';
import { MatchSession } from '../../machine/match/session';
import type { GuestInfo } from '../../machine/protocol/handshake';
import { formatAddress, parseAddress } from '../net/address/address';
import { safetyCodeOf } from '../net/tls/certificate';
import { openDialer } from '../net/link/dialer';
import type { SessionDeps } from './deps';

export function openAsGuest(deps: SessionDeps, seat: SeatDeps): MatchHandle {
  const dialer = openDialer(deps);
  const player = new MatchSession({ ...seat, network: { dial: dialer.dial } });
  const seating = (): GuestInfo => player.seating as GuestInfo;

  return {
    player,
    safetyCode() {
      const { fingerprint } = seating();
      return fingerprint && safetyCodeOf(fingerprint);
    },
    redial(typed) {
      const address = parseAddress(typed);
      if (!address.ok) return address;
      const invited = address.value.fingerprint;
      if (invited !== undefined && invited !== seating().fingerprint) {
        return fail('link.different-host');
      }
      player.redial(formatAddress(address.value));
      return succeed(undefined);
    },
    close: () => dialer.close(),
  };
}
