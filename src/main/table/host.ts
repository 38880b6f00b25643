import { succeed, type Result } from '../../game/result';
import type { Table } from '../../machine/app/desk';
import type { SeatParts } from '../../machine/ledger';
import { Player } from '../../machine/player';
import type { HostSeating } from '../../machine/seating';
import { DEFAULT_PORT } from '../net/address';
import { ownAddress } from '../net/bind';
import { safetyCodeOf } from '../net/certificate';
import { createFinder } from '../net/finder';
import { openListener } from '../net/listener';
import { inviter } from './invitation';
import { HostedRoom } from './room';
import type { Surroundings } from './surroundings';

export async function hostTable(
  around: Surroundings,
  parts: SeatParts,
  seating: HostSeating,
): Promise<Result<Table>> {
  const identity = await around.identity();
  if (!identity.ok) return identity;

  const wanted = around.port === undefined ? [DEFAULT_PORT, 0] : [around.port];
  const ports = seating.port === undefined ? wanted : [seating.port, ...wanted];
  const listener = await openListener(identity.value, { ports, bind: around.bind });
  if (!listener.ok) return listener;

  const { port, listen } = listener.value;
  const { fingerprint } = identity.value;
  const here = { ...seating, port };
  const player = new Player({
    ...parts,
    seating: parts.past ? seating : here,
    network: { listen },
  });
  if (parts.past && port !== seating.port) player.relocate(here);

  const door = { host: ownAddress(around.bind), port };
  const room = new HostedRoom(player, fingerprint, { find: createFinder(around.resolver), door });
  const invite = inviter(port, around.bind, fingerprint);

  return succeed({
    player,
    safetyCode: () => safetyCodeOf(fingerprint),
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
      await listener.value.close();
      room.close();
    },
  });
}
