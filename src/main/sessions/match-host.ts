import { succeed, type Result } from '../../game/result';
import type { Table } from '../../machine/app/services';
import type { SeatParts } from '../../machine/match/persistence';
import { Player } from '../../machine/match/session';
import type { HostSeating } from '../../machine/protocol/handshake';
import { ownAddress } from '../net/address/bind';
import { safetyCodeOf } from '../net/tls/certificate';
import { createFinder } from '../net/tls/resolve-and-probe';
import { openPort } from './open-port';
import { HostedRoom } from './hosted-room';
import type { Surroundings } from './deps';

export async function hostTable(
  around: Surroundings,
  parts: SeatParts,
  seating: HostSeating,
): Promise<Result<Table>> {
  const opened = await openPort(around, seating.port);
  if (!opened.ok) return opened;

  const { listener, fingerprint, invite } = opened.value;
  const { port, listen } = listener;
  const here = { ...seating, port };
  const player = new Player({
    ...parts,
    seating: parts.past ? seating : here,
    network: { listen },
  });
  if (parts.past && port !== seating.port) player.relocate(here);

  const safetyCode = safetyCodeOf(fingerprint);
  const door = { host: ownAddress(around.bind), port };
  const room = new HostedRoom(player, fingerprint, { find: createFinder(around.resolver), door });

  return succeed({
    player,
    safetyCode: () => safetyCode,
    listing() {
      if (player.series) return undefined;
      const { name, rules } = player.seating as HostSeating;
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
