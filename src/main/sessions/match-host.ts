import { succeed, type Result } from '../../game/result';
import type { MatchHandle } from '../../machine/app/services';
import type { SeatDeps } from '../../machine/match/persistence';
import { MatchSession } from '../../machine/match/session';
import type { HostInfo } from '../../machine/protocol/handshake';
import { ownAddress } from '../net/address/bind';
import { safetyCodeOf } from '../net/tls/certificate';
import { createProber } from '../net/tls/resolve-and-probe';
import { openPort } from './open-port';
import { HostedRoom } from './hosted-room';
import type { SessionDeps } from './deps';

export async function openAsHost(
  deps: SessionDeps,
  seat: SeatDeps,
  seating: HostInfo,
): Promise<Result<MatchHandle>> {
  const opened = await openPort(deps, seating.port);
  if (!opened.ok) return opened;

  const { listener, fingerprint, invite } = opened.value;
  const { port, listen } = listener;
  const here = { ...seating, port };
  const player = new MatchSession({
    ...seat,
    seating: seat.past ? seating : here,
    network: { listen },
  });
  if (seat.past && port !== seating.port) player.updateHostAddress(here);

  const safetyCode = safetyCodeOf(fingerprint);
  const localListener = { host: ownAddress(deps.bind), port };
  const room = new HostedRoom(player, fingerprint, {
    find: createProber(deps),
    timing: deps.timing,
    localListener,
  });

  return succeed({
    player,
    safetyCode: () => safetyCode,
    listing() {
      if (player.series) return undefined;
      const { name, rules } = player.seating as HostInfo;
      return { name, rules, port, fingerprint };
    },
    invitation: () => invite(room.view),
    openRoom: (address, listed) => room.open({ address, listed }),
    leaveRoom: () => {
      room.leave();
    },
    async close() {
      // The last frames may have to go through the room.
      await listener.close();
      room.close();
    },
  });
}
