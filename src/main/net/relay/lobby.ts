import { z } from 'zod';
import { MELEE } from '../../../game/melee/battle';
import { RACE } from '../../../game/race';
import { isRulesName } from '../../../game/rules';
import { distinctName } from '../../../game/text';
import { describeLinkError, type LinkError } from '../../../machine/protocol/link-error';
import { serverError } from '../../../machine/protocol/server-error';
import { retryPause } from '../../../machine/runtime/retry';
import type { ListedGame, LobbyView } from '../../../machine/api/view';
import { formatAddress, formatInvite, type Address } from '../address/address';
import type {
  WireListRoomsRequest,
  WireListRoomsResponse,
  WireListedRoom,
} from '../generated/wire-types';
import { createConnector, type DialDeps } from '../tls/resolve-and-connect';
import { sleep } from '../timing';
import { withDeadline } from './with-deadline';
import { RELAY } from '../grpc/load-proto';
import {
  OUR_VERSIONS,
  listedRoomSchema,
  refusalSchema,
  type FieldSchemas,
  type ListedRoom,
} from './frame';
import { RelayConnection } from './connection';

const MAX_GAMES = 100;
const LISTING_TIMEOUT_MS = 3000;

const replySchema = z.object({
  // Each room is checked by itself, so that a bad one does not hide the rest.
  rooms: z.array(z.custom<WireListedRoom>()),
  refusal: refusalSchema.nullish(),
} satisfies FieldSchemas<WireListRoomsResponse>);

async function listRooms(connection: RelayConnection): Promise<ListedRoom[] | LinkError> {
  const request: WireListRoomsRequest = { versions: OUR_VERSIONS };
  const answer = await connection.ask(RELAY.ListRooms, request, LISTING_TIMEOUT_MS);
  if ('code' in answer) return answer;
  const reply = replySchema.safeParse(answer.reply).data;
  if (!reply) return serverError('malformed');
  const rooms = reply.rooms.slice(0, MAX_GAMES);
  return reply.refusal ?? rooms.flatMap((room) => listedRoomSchema.safeParse(room).data ?? []);
}

/** Anyone can copy a melee's tag from the lobby, so the room that had it first is the one to show. */
function isRepeat(room: ListedRoom, newestFirst: readonly ListedRoom[]): boolean {
  const tag = room.listing.melee?.tag;
  return !!tag && newestFirst.findLast(({ listing }) => listing.melee?.tag === tag) !== room;
}

function gamesIn(server: Address, rooms: readonly ListedRoom[]): ListedGame[] {
  const games = new Map<string, ListedGame>();
  for (const { code, listing, race } of rooms.filter((room) => !isRepeat(room, rooms))) {
    const { rules, fingerprint, melee } = listing;
    const address = formatAddress({ ...server, room: code });
    const taken = Array.from(games.values(), ({ name }) => name);
    games.set(code, {
      id: Number(code.replaceAll('-', '')),
      name: distinctName(listing.name, taken),
      address,
      offer:
        rules === RACE || rules === MELEE || isRulesName(rules)
          ? { rules, invite: formatInvite(address, fingerprint) }
          : undefined,
      race: race ?? undefined,
      melee: melee ?? undefined,
    });
  }
  return [...games.values()];
}

/** Reports a server's listed rooms every few seconds, until the signal or a final refusal. */
export async function watchLobby(
  deps: DialDeps,
  server: Address,
  signal: AbortSignal,
  report: (lobby: Omit<LobbyView, 'server'>) => void,
): Promise<void> {
  const { timing } = deps;
  const connect = createConnector(deps);
  let connection: RelayConnection | undefined;
  signal.addEventListener('abort', () => connection?.hangUp());

  async function look(): Promise<ListedRoom[] | LinkError> {
    const reached =
      connection ??
      (await withDeadline(timing, signal, (attempt) =>
        RelayConnection.connect({ connect, timing }, server, attempt),
      ));
    return 'code' in reached ? reached : listRooms((connection = reached));
  }

  let retries = 0;
  while (!signal.aborted) {
    const rooms = await look();
    if ('code' in rooms) {
      connection?.hangUp();
      connection = undefined;
      report({
        status: 'failed',
        error: describeLinkError(rooms, formatAddress(server)),
        games: [],
      });
      if (rooms.final) return;
    } else report({ status: 'listed', games: gamesIn(server, rooms) });
    retries = 'code' in rooms ? retries + 1 : 0;
    const pauseMs = Math.max(timing.lobbyRefreshMs, retryPause(retries, Math.random));
    await sleep(timing.clock, pauseMs, signal);
  }
}
