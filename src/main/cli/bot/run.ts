import { STRATEGIES } from '../../../game/computer/strategy';
import { MISSES, RELOAD_MS } from '../../../game/race';
import type { RaceRequest, RaceTable, TableRequest } from '../../../machine/app/services';
import { isRaceInstead } from '../../../machine/protocol/race-handshake';
import type { Tenure } from '../../../machine/protocol/handshake';
import { formatAddress, formatServer, parseRoute, parseServer, serverOf } from '../../net/address/address';
import { LOOPBACK } from '../../net/address/bind';
import { openDiscovery } from '../../net/discovery/discovery';
import type { Journals, ListedRace, StoredSeat } from '../../store/journal/journals';
import { openProfile } from '../../store/profile';
import { openRace } from '../../sessions/open-race';
import { returnToRace } from '../../sessions/race-guest';
import { surroundingsOf, type Surroundings } from '../../sessions/deps';
import { openTable } from '../../sessions/open-match';
import { checkUsage, type BotOptions } from './options';
import { playRace } from './play-race';
import { jsonReport, textReport } from './output';
import { playSeries } from './play-match';
import { CommandFailure, orFail } from '../../flags/errors';
import { outliveReaders } from '../output';

interface Bot {
  readonly options: BotOptions;
  readonly around: Surroundings;
  readonly directory: string | undefined;
}

function tenureOf(options: BotOptions): Tenure | undefined {
  const server = options.server === undefined ? undefined : orFail(parseServer(options.server));
  return server && { address: formatServer(server), listed: options.public === true };
}

/** A bot that hosts through a server opens no port to the network, unless it is told to. */
function doorOf({ server, bind, port }: BotOptions): { bind?: string; port?: number } {
  if (server === undefined || port !== undefined) return { bind, port };
  return { bind: bind ?? LOOPBACK, port: 0 };
}

function isRoomOn(server: string | undefined, address: string): boolean {
  return server !== undefined && formatAddress(orFail(parseServer(server))) === serverOf(address);
}

/** The newest series or race that these flags could have started. */
function unfinished(journals: Journals, options: BotOptions): StoredSeat | ListedRace | undefined {
  const { seats, problems } = journals.list();
  for (const problem of problems) console.error(problem);

  const route = options.join === undefined ? undefined : orFail(parseRoute(options.join));
  const server = tenureOf(options)?.address;
  return seats.find((seat) => {
    const { seating } = 'race' in seat ? seat.race : seat;
    if (options.race !== undefined) {
      return seating.seat === 'racer' && isRoomOn(options.server, seating.address);
    }
    if (seating.seat === 'host') {
      const asked = !route && seating.rules === options.rules;
      return asked && !seating.computer && seating.server?.address === server;
    }
    // Only an invite can tell a host that has moved from a new one. A referee never moves.
    return route?.fingerprint === undefined || seating.seat === 'racer'
      ? route?.address === seating.address
      : route.fingerprint === seating.fingerprint;
  });
}

function wits({ options, around }: Bot) {
  return {
    strategy: STRATEGIES[options.level],
    seed: String(options.seed ?? around.world.secret(16)),
    delayMs: options.delay,
    report: options.json ? jsonReport : textReport,
  };
}

async function raceAt(bot: Bot, table: RaceTable): Promise<void> {
  const { race: players, games: rounds } = bot.options;
  const plan = { players: players ?? 2, rounds, hosts: players !== undefined };
  await playRace(table, { ...wits(bot), ...plan }).finally(() => table.close());
}

async function race(bot: Bot, request: RaceRequest): Promise<void> {
  await raceAt(bot, orFail(await openRace(bot.around, request, bot.options.name ?? 'Bot')));
}

async function match(bot: Bot, saved: StoredSeat | undefined): Promise<void> {
  const { options, around, directory } = bot;
  const { join, rules, games: matches, fleet } = options;
  const fresh: TableRequest =
    join === undefined
      ? { kind: 'host', rules, server: tenureOf(options) }
      : { kind: 'join', address: join };
  const request: TableRequest = saved ? { kind: 'resume', id: saved.id, address: join } : fresh;
  const table = orFail(await openTable(around, request, options.name ?? 'Bot'));

  const discovery = openDiscovery({ ...options, bind: around.bind });
  const plan = { ...wits(bot), directory, discovery, matches, fleet };
  await playSeries(table, plan).finally(() => table.close());

  const { trouble, series, linkState } = table.player;
  if (!series && fresh.kind === 'join' && isRaceInstead(linkState.problem)) await race(bot, fresh);
  if (trouble !== undefined) throw new CommandFailure('Run the bot again to finish saving.');
  // It had already been left once, and this was its second chance to be settled.
  if (saved?.past?.state.left.me) around.journals.remove(saved.id);
}

async function play(bot: Bot): Promise<void> {
  const { options, around } = bot;
  const saved = unfinished(around.journals, options);
  if (saved && !('race' in saved)) return match(bot, saved);
  const resumed = saved && (await returnToRace(around, saved.id));
  if (resumed) return raceAt(bot, resumed);
  if (options.race === undefined) return match(bot, undefined);

  const { misses = MISSES.usual, reload: reloadMs = RELOAD_MS.usual, server } = options;
  const where = server === undefined ? 'here' : 'server';
  const terms = { misses, reloadMs };
  return race(bot, { kind: 'race', terms, where, server, listed: options.public });
}

export async function runBot(options: BotOptions): Promise<void> {
  checkUsage(options);
  outliveReaders();
  const profile = options.profile === undefined ? undefined : await openProfile(options.profile);
  const directory = profile?.directory;
  const around = { ...surroundingsOf(directory, console.error), ...doorOf(options) };
  try {
    await play({ options, around, directory });
  } finally {
    await profile?.release();
  }
}
