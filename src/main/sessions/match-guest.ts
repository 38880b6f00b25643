import { fail, succeed } from '../../game/result';
import type { Table } from '../../machine/app/services';
import type { SeatParts } from '../../machine/match/persistence';
import { Player } from '../../machine/match/session';
import type { GuestSeating } from '../../machine/protocol/handshake';
import { formatAddress, parseAddress } from '../net/address/address';
import { safetyCodeOf } from '../net/tls/certificate';
import { openDialer } from '../net/link/dialer';
import type { Surroundings } from './deps';

export function guestTable(around: Surroundings, parts: SeatParts): Table {
  const dialer = openDialer(around.resolver);
  const player = new Player({ ...parts, network: { dial: dialer.dial } });
  const seating = (): GuestSeating => player.seating as GuestSeating;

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
        return fail('certificate', 'That invite is from a different host than this game has.');
      }
      player.redial(formatAddress(address.value));
      return succeed(undefined);
    },
    close: () => dialer.close(),
  };
}
