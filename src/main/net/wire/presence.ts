import type { LobbyStatus } from '../../../machine/protocol/melee-message';
import type { Presence } from '../../../machine/protocol/mesh-frame';
import type { WireLobbyStatus, WireMemberPresence } from '../generated/wire-types';
import { LOBBY_STAGE } from './enums';
import { toBytes, toHex, type Outgoing } from './values';

function writeStatus(status: LobbyStatus): Outgoing<WireLobbyStatus> {
  const { stage, melee = '', keys, totals } = status;
  const players = totals.players.map(({ key, total }) => ({ key: toBytes(key), total }));
  return {
    ...status,
    stage: LOBBY_STAGE.write(stage),
    melee: toBytes(melee),
    keys: keys.map(toBytes),
    totals: { number: totals.number, players },
  };
}

function readStatus({ stage, melee, keys, totals, ...counts }: WireLobbyStatus): object {
  const players = totals?.players.map(({ key, total }) => ({ key: toHex(key), total })) ?? [];
  return {
    ...counts,
    stage: LOBBY_STAGE.read(stage),
    melee: toHex(melee) || undefined,
    keys: keys.map(toHex),
    totals: { number: totals?.number ?? 0, players },
  };
}

export function writePresence(presence: Presence): Outgoing<WireMemberPresence> {
  const { key, computer, fingerprint = '', linked, status, signature } = presence;
  return {
    ...presence,
    key: toBytes(key),
    computer,
    fingerprint: toBytes(fingerprint),
    linked: linked.map(toBytes),
    status: writeStatus(status),
    signature: toBytes(signature),
  };
}

/** Unchecked, for the schema to judge. Its name is signed, and so is not cleaned here. */
export function readPresence(wire: WireMemberPresence): object {
  const { key, computer, fingerprint, linked, status, signature } = wire;
  return {
    ...wire,
    key: toHex(key),
    computer: computer || undefined,
    fingerprint: toHex(fingerprint) || undefined,
    linked: linked.map(toHex),
    status: status && readStatus(status),
    signature: toHex(signature),
  };
}
