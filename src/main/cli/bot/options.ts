import { inEnglish } from '../../../../locales/english';
import type { Level } from '../../../game/computer/levels';
import { parseFleet, parseLayout } from '../../../game/fleet';
import { MELEE_RULES } from '../../../game/melee/battle';
import { RACE_RULES } from '../../../game/race';
import { RULES, type RulesName } from '../../../game/rules';
import { parseAddress, parseRoute, parseServer, serverOf } from '../../net/address/address';
import { LOOPBACK } from '../../net/address/bind';
import { orFail, UsageError } from '../../flags/errors';
import { checkPlayerUsage, type PlayerOptions } from '../player/flags';

export interface BotOptions extends PlayerOptions {
  readonly host?: true;
  readonly join?: string;
  readonly server?: string;
  readonly public?: true;
  readonly melee?: number;
  readonly race?: number;
  readonly misses?: number;
  readonly reload?: number;
  readonly port?: number;
  readonly mapPort?: true;
  readonly webPort?: number;
  readonly bind?: string;
  readonly discovery: boolean;
  readonly level: Level;
  readonly rules: RulesName;
  readonly games: number;
  readonly fleet?: string;
  readonly seed?: number;
  readonly delay: number;
  readonly name?: string;
  readonly profile?: string;
  readonly json?: true;
}

export const botName = ({ name }: BotOptions): string => name ?? 'Bot';

function errorIn(options: BotOptions): string | undefined {
  const { host, join, server, melee, race, rules, fleet } = options;
  if (!host && (join ?? melee ?? race) === undefined) {
    return 'Give either --host or --join ADDRESS.';
  }
  if (options.public && server === undefined) return '--public needs --server.';
  if (race === undefined && (options.misses ?? options.reload) !== undefined) {
    return '--misses and --reload need --race.';
  }
  if (melee !== undefined && rules !== MELEE_RULES.name) {
    return 'A melee is played by the classic rules, so it takes no other --rules.';
  }
  if (race !== undefined && (rules !== RACE_RULES.name || fleet !== undefined)) {
    return 'A race is for a random classic fleet, so it takes neither --rules nor --fleet.';
  }
  if (race !== undefined && server !== undefined && options.mapPort) {
    return 'A race on a server opens no port here, so it takes no --map-port.';
  }
  if (race !== undefined && server !== undefined && options.webPort !== undefined) {
    return "A race on a server opens no port here, so it takes no --web-port. It uses the server's.";
  }
  if (options.webPort && options.webPort === options.port) {
    return '--web-port and --port need different ports.';
  }
  const address = join === undefined ? undefined : parseAddress(join);
  for (const given of [address, server === undefined ? undefined : parseServer(server)]) {
    if (given && !given.ok) return inEnglish(given);
  }
  if (fleet === undefined) return undefined;
  const checked = join === undefined ? parseFleet(RULES[rules], fleet) : parseLayout(fleet);
  return checked.ok ? undefined : `--fleet cannot be used. ${inEnglish(checked)}`;
}

export function checkUsage(options: BotOptions): void {
  checkPlayerUsage(options);
  const error = errorIn(options);
  if (error !== undefined) throw new UsageError(error);
}

/** A bot that meets others through a server opens no port to the network, unless it is told to. */
export function listenOptions({ server, join, bind, port, mapPort, webPort }: BotOptions): {
  bind?: string;
  port?: number;
} {
  const route = join === undefined ? undefined : orFail(parseRoute(join));
  const isByServer = (server ?? (route && serverOf(route.address))) !== undefined;
  if (!isByServer || (port ?? webPort) !== undefined || mapPort) return { bind, port };
  return { bind: bind ?? LOOPBACK, port: 0 };
}
