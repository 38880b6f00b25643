import type { Level } from '../../game/computer/levels';
import { STRATEGIES } from '../../game/computer/strategy';
import { parseFleet, parseLayout } from '../../game/fleet';
import { RULES, type RulesName } from '../../game/rules';
import type { TableRequest } from '../../machine/app/desk';
import type { Tenure } from '../../machine/seating';
import { formatAddress, formatServer, parseAddress, parseServer } from '../net/address';
import { LOOPBACK } from '../net/bind';
import { openDiscovery } from '../net/nearby/discovery';
import type { Journals, StoredSeat } from '../store/journals';
import { openProfile } from '../store/profile';
import { surroundingsOf } from '../table/surroundings';
import { openTable } from '../table/tables';
import { playSeries } from './bot-play';
import { jsonReport, textReport } from './bot-report';
import { CommandFailure, UsageError, orFail } from './failure';
import { outliveReaders } from './output';

export interface BotOptions {
  readonly host?: true;
  readonly join?: string;
  readonly server?: string;
  readonly public?: true;
  readonly port?: number;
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

function checkUsage(options: BotOptions): void {
  const { host, join, server, rules, fleet } = options;
  if (!host && join === undefined) throw new UsageError('Give either --host or --join ADDRESS.');
  if (options.public && server === undefined) throw new UsageError('--public needs --server.');
  const address = join === undefined ? undefined : parseAddress(join);
  for (const given of [address, server === undefined ? undefined : parseServer(server)]) {
    if (given && !given.ok) throw new UsageError(given.message);
  }
  if (fleet === undefined) return;
  const checked = host ? parseFleet(RULES[rules], fleet) : parseLayout(fleet);
  if (!checked.ok) throw new UsageError(`--fleet cannot be used. ${checked.message}`);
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

/** The newest series that these flags could have started. */
function unfinished(journals: Journals, options: BotOptions): StoredSeat | undefined {
  const { join, rules } = options;
  const { seats, problems } = journals.list();
  for (const problem of problems) console.error(problem);

  const address = join === undefined ? undefined : parseAddress(join);
  return seats.find(({ seating }) => {
    if (seating.seat === 'host') {
      const sameServer = seating.server?.address === tenureOf(options)?.address;
      return !address && !seating.computer && seating.rules === rules && sameServer;
    }
    if (!address?.ok) return false;
    // Only an invite can tell a host that has moved from a new one.
    const { fingerprint } = address.value;
    if (fingerprint !== undefined) return fingerprint === seating.fingerprint;
    return seating.address === formatAddress(address.value);
  });
}

export async function runBot(options: BotOptions): Promise<void> {
  checkUsage(options);
  outliveReaders();
  const { join, rules, level } = options;
  const profile = options.profile === undefined ? undefined : await openProfile(options.profile);
  const directory = profile?.directory;
  const around = { ...surroundingsOf(directory, console.error), ...doorOf(options) };

  try {
    const saved = unfinished(around.journals, options);
    const fresh: TableRequest =
      join === undefined
        ? { kind: 'host', rules, server: tenureOf(options) }
        : { kind: 'join', address: join };
    const request: TableRequest = saved ? { kind: 'resume', id: saved.id } : fresh;
    const table = orFail(await openTable(around, request, options.name ?? 'Bot'));
    if (saved?.past && join !== undefined) table.redial?.(join);
    try {
      await playSeries(table, {
        strategy: STRATEGIES[level],
        directory,
        discovery: openDiscovery({ ...options, bind: around.bind }),
        seed: String(options.seed ?? around.world.secret(16)),
        delayMs: options.delay,
        matches: options.games,
        fleet: options.fleet,
        report: options.json ? jsonReport : textReport,
      });
    } finally {
      await table.close();
    }
    const { trouble } = table.player;
    if (trouble !== undefined) throw new CommandFailure('Run the bot again to finish saving.');
    // It had already been left once, and this was its second chance to be settled.
    if (saved?.past?.state.left.me) around.journals.remove(saved.id);
  } finally {
    await profile?.release();
  }
}
