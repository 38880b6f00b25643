import { networkInterfaces } from 'node:os';
import { succeed, type Result } from '../../game/result';
import type { Table } from '../../machine/app/desk';
import type { SeatParts } from '../../machine/ledger';
import { Player } from '../../machine/player';
import type { HostSeating } from '../../machine/seating';
import type { Invitation } from '../../machine/view';
import { DEFAULT_PORT, formatInvite } from '../net/address';
import { safetyCodeOf } from '../net/certificate';
import { reachableAddresses } from '../net/interfaces';
import { openListener } from '../net/listener';
import type { Surroundings } from './surroundings';

/** Asking the system for its interfaces is slow, and a View is made for every change. */
const ADDRESSES_FRESH_MS = 2000;

export async function hostTable(
  around: Surroundings,
  parts: SeatParts,
  seating: HostSeating,
): Promise<Result<Table>> {
  const identity = await around.identity();
  if (!identity.ok) return identity;

  const wanted = around.port === undefined ? [DEFAULT_PORT, 0] : [around.port];
  const ports = seating.port === undefined ? wanted : [seating.port, ...wanted];
  const listener = await openListener(identity.value, ports, around.bind);
  if (!listener.ok) return listener;

  const { port, listen } = listener.value;
  const { fingerprint } = identity.value;
  const safetyCode = safetyCodeOf(fingerprint);
  const here = { ...seating, port };
  const player = new Player({
    ...parts,
    seating: parts.past ? seating : here,
    network: { listen },
  });
  if (parts.past && port !== seating.port) player.relocate(here);

  let latest: { at: number; invitation: Invitation } | undefined;
  return succeed({
    player,
    safetyCode: () => safetyCode,
    listing() {
      if (player.series) return undefined;
      const { name, rules } = player.seating as HostSeating;
      return { name, rules, port, fingerprint };
    },
    invitation() {
      const at = performance.now();
      if (!latest || at - latest.at > ADDRESSES_FRESH_MS) {
        const addresses = reachableAddresses(networkInterfaces(), port, around.bind);
        const invite = formatInvite(addresses[0]?.address ?? '', fingerprint);
        latest = { at, invitation: { addresses, port, invite, safetyCode } };
      }
      return latest.invitation;
    },
    close: () => listener.value.close(),
  });
}
