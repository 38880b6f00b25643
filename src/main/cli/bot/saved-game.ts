import { cleanName } from '../../../game/text';
import type { ServerRoomConfig } from '../../../machine/protocol/handshake';
import type { Seating } from '../../../machine/protocol/journal';
import { orFail } from '../../flags/errors';
import {
  formatAddress,
  formatServer,
  parseRoute,
  parseServer,
  serverOf,
} from '../../net/address/address';
import { peekAtSeatings } from '../../store/journal/peek';
import { openProfile, type Profile } from '../../store/profile';
import { botName, type BotOptions } from './options';

export function serverRoomOf(options: BotOptions): ServerRoomConfig | undefined {
  const server = options.server === undefined ? undefined : orFail(parseServer(options.server));
  return server && { address: formatServer(server), listed: options.public === true };
}

function isRoomOn(server: string | undefined, address: string): boolean {
  return server !== undefined && formatAddress(orFail(parseServer(server))) === serverOf(address);
}

/** Whether these flags could have started the series, race or melee that this seat is in. */
export function couldResume(options: BotOptions, seating: Seating): boolean {
  if (options.race !== undefined) {
    return seating.seat === 'racer' && isRoomOn(options.server, seating.address);
  }
  const route = options.join === undefined ? undefined : orFail(parseRoute(options.join));
  if (seating.seat === 'host' || (seating.seat === 'member' && seating.address === undefined)) {
    const isSameGame =
      seating.seat === 'host'
        ? options.melee === undefined && seating.rules === options.rules
        : options.melee !== undefined;
    const isForTwo = seating.seat === 'host' && seating.twoPlayers !== undefined;
    const isSameServer = seating.server?.address === serverRoomOf(options)?.address;
    return !route && isSameGame && isSameServer && !seating.computer && !isForTwo;
  }
  if (!route) return false;
  // Only an invite can tell a host that has moved from a new one. A referee never moves.
  return route.fingerprint === undefined || seating.seat === 'racer'
    ? route.address === seating.address
    : route.fingerprint === seating.fingerprint;
}

/** Among bots that share a profile, only the name and the port tell whose seat is whose. */
function isOwnSeat(options: BotOptions, seating: Seating): boolean {
  const isSameName = cleanName(botName(options), seating.name) === seating.name;
  const listens = seating.seat === 'host' || seating.seat === 'member';
  const isSamePort = !listens || !options.port || options.port === seating.port;
  return isSameName && isSamePort && couldResume(options, seating);
}

/** Takes the copy of the profile that has this bot's game, in whatever order bots are started. */
export async function openBotProfile(directory: string, options: BotOptions): Promise<Profile> {
  const profile = await openProfile(directory, (copy) =>
    peekAtSeatings(copy).some((seating) => isOwnSeat(options, seating)),
  );
  if (profile.number > 1) {
    console.error(`This is a second copy on that profile. Its games are in ${profile.directory}.`);
  }
  return profile;
}
