import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { RACE } from '../../../game/race';
import { isRulesName } from '../../../game/rules';
import { distinctName } from '../../../game/text';
import { DIAL_TIMEOUT_MS } from '../../../machine/link/actors';
import { describeLinkError, type LinkError } from '../../../machine/protocol/link-error';
import { serverError } from '../../../machine/protocol/server-error';
import type { ListedGame, LobbyView } from '../../../machine/api/view';
import { formatAddress, formatInvite, type Address } from '../address/address';
import { createProber, type Resolver } from '../tls/resolve-and-probe';
import { withDeadline } from './with-deadline';
import { RELAY } from './methods';
import { OUR_VERSIONS, listedRoomSchema, refusalSchema, type ListedRoom } from './frame';
import { RelayConnection } from './connection';

const ASK_EVERY_MS = 3000;
const MAX_GAMES = 100;

const replySchema = z.object({ rooms: z.array(z.unknown()), refusal: refusalSchema.nullish() });

async function listRooms(line: RelayConnection): Promise<ListedRoom[] | LinkError> {
  const answer = await line.ask(RELAY.ListRooms, { versions: OUR_VERSIONS }, DIAL_TIMEOUT_MS / 2);
  if ('code' in answer) return answer;
  const reply = replySchema.safeParse(answer.reply).data;
  if (!reply) return serverError('malformed');
  const rooms = reply.rooms.slice(0, MAX_GAMES);
  return reply.refusal ?? rooms.flatMap((room) => listedRoomSchema.safeParse(room).data ?? []);
}

function gamesIn(server: Address, rooms: readonly ListedRoom[]): ListedGame[] {
  const games = new Map<string, ListedGame>();
  for (const { code, listing } of rooms) {
    const { rules, fingerprint } = listing;
    const address = formatAddress({ ...server, room: code });
    const taken = Array.from(games.values(), ({ name }) => name);
    games.set(code, {
      id: Number(code.replaceAll('-', '')),
      name: distinctName(listing.name, taken),
      address,
      offer:
        rules === RACE || isRulesName(rules)
          ? { rules, invite: formatInvite(address, fingerprint) }
          : undefined,
    });
  }
  return [...games.values()];
}

/** Reports a server's listed rooms every few seconds, until the signal or a final refusal. */
export async function watchLobby(
  resolver: Resolver | undefined,
  server: Address,
  signal: AbortSignal,
  report: (lobby: Omit<LobbyView, 'server'>) => void,
): Promise<void> {
  const find = createProber(resolver);
  let line: RelayConnection | undefined;
  signal.addEventListener('abort', () => line?.hangUp());

  async function look(): Promise<ListedRoom[] | LinkError> {
    const reached =
      line ?? (await withDeadline(signal, (until) => RelayConnection.connect(find, server, until)));
    return 'code' in reached ? reached : listRooms((line = reached));
  }

  while (!signal.aborted) {
    const rooms = await look();
    if ('code' in rooms) {
      line?.hangUp();
      line = undefined;
      report({
        status: 'failed',
        error: describeLinkError(rooms, formatAddress(server)),
        games: [],
      });
      if (rooms.final) return;
    } else report({ status: 'listed', games: gamesIn(server, rooms) });
    await sleep(ASK_EVERY_MS, undefined, { signal }).catch(() => undefined);
  }
}
