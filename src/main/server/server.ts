import { version } from '../../../package.json';
import { succeed, type Result } from '../../game/result';
import { RELAY_VERSION } from '../../machine/protocol/server-error';
import type { Binding } from '../net/address/bind';
import type { Identity } from '../net/tls/certificate';
import type { Listing } from '../net/relay/frame';
import { serveRelay } from '../net/relay/service';
import type { Timing } from '../net/timing';
import type { ClientConnection } from './client-connection';
import { ClientConnections } from './client-connections';
import { CodeGuessLimiter } from './code-guess-limiter';
import { FIXED_LIMITS, type ServerLimits } from './limits';
import type { Log } from './log';
import { isOffensive } from './name-filter';
import { Races } from './races';
import { Relay } from './relay';
import { Rooms } from './rooms';
import type { Status } from './status-page';
import { RoomTickets } from './room-tickets';
import { openWebPort, type WebOptions } from './web-port';

export interface ServerOptions {
  readonly identity: Identity;
  readonly where: Binding;
  readonly limits: ServerLimits;
  readonly timing: Timing;
  /** Keeps offensive names out of the lobby. */
  readonly nameFilter: boolean;
  readonly log: Log;
  /** Without it, no guest comes from a browser. */
  readonly web?: WebOptions;
}

export interface RunningServer {
  readonly port: number;
  readonly webPort: number | undefined;
  status(): Status;
  /** Tells every player that the server is stopping, and resolves when all have been let go. */
  close(): Promise<void>;
}

export async function openServer(options: ServerOptions): Promise<Result<RunningServer>> {
  const { identity, where, limits, timing, nameFilter, log } = options;
  const { clock } = timing;
  const started = clock.now();
  const clients = new ClientConnections(limits, timing, log);
  const rooms = new Rooms(limits, clock);
  const mayList = (listing: Listing): boolean => !nameFilter || !isOffensive(listing);
  const guesses = new CodeGuessLimiter({
    allowed: limits.maxGuesses,
    clock,
    hasRoom: (code) => rooms.find(code) !== undefined,
  });
  const relay = new Relay({ rooms, tickets: new RoomTickets(identity), guesses, mayList });
  const races = new Races({ identity, rooms, timing, maxRaces: limits.maxRaces, mayList });

  // It opens first, so that the first host to come back is told of it.
  const opened = options.web && (await openWebPort(options.web, clients, relay));
  if (opened && !opened.ok) return opened;
  const web = opened?.value;
  rooms.web = web && { url: options.web?.url ?? '', port: web.port };

  const service = await serveRelay<ClientConnection>(identity, where, timing, {
    arrive: (socket) => clients.arrive(socket),
    holdRoom: (client, call) => relay.holdRoom(client, call),
    tunnel: (client, call) => relay.tunnel(client, call),
    listRooms: () => rooms.listed().slice(0, FIXED_LIMITS.lobbyRooms),
    openRace: ({ origin }, order) => races.open(origin, order),
    onPlayCall: (client) => {
      client.refused('no-room-code');
    },
  });
  if (!service.ok) {
    await web?.close();
    return service;
  }

  return succeed({
    port: service.value.port,
    webPort: web?.port,
    status: () => ({
      version,
      protocol: RELAY_VERSION,
      uptimeSeconds: Math.floor((clock.now() - started) / 1000),
      players: clients.players,
      rooms: rooms.size,
      maxRooms: limits.maxRooms,
      listed: rooms.listed().map(({ code, listing: { name, rules } }) => ({ name, rules, code })),
    }),
    async close() {
      const closed = Promise.all([service.value.close(), web?.close()]);
      await races.stop();
      rooms.stop();
      clients.hangUp();
      await closed;
    },
  });
}
