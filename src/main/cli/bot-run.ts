import type { Level } from '../../game/computer/levels';
import { STRATEGIES } from '../../game/computer/strategy';
import { parseFleet, parseLayout } from '../../game/fleet';
import { RULES, type RulesName } from '../../game/rules';
import type { TableRequest } from '../../machine/app/desk';
import { formatAddress, parseAddress } from '../net/address';
import { openDiscovery } from '../net/nearby/discovery';
import type { Journals, StoredSeat } from '../store/journals';
import { openProfile } from '../store/profile';
import { surroundingsOf } from '../table/surroundings';
import { openTable } from '../table/tables';
import { playSeries } from './bot-play';
import { jsonReport, textReport } from './bot-report';
import { CommandFailure, UsageError } from './failure';

export interface BotOptions {
  readonly host?: true;
  readonly join?: string;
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

function checkUsage({ host, join, rules, fleet }: BotOptions): void {
  if (!host && join === undefined) throw new UsageError('Give either --host or --join ADDRESS.');
  const address = join === undefined ? undefined : parseAddress(join);
  if (address && !address.ok) throw new UsageError(address.message);
  if (fleet === undefined) return;
  const checked = host ? parseFleet(RULES[rules], fleet) : parseLayout(fleet);
  if (!checked.ok) throw new UsageError(`--fleet cannot be used. ${checked.message}`);
}

/** The newest series that these flags could have started. */
function unfinished(journals: Journals, { join, rules }: BotOptions): StoredSeat | undefined {
  const { seats, problems } = journals.list();
  for (const problem of problems) console.error(problem);

  const address = join === undefined ? undefined : parseAddress(join);
  return seats.find(({ seating }) => {
    if (seating.seat === 'host') return !address && !seating.computer && seating.rules === rules;
    if (!address?.ok) return false;
    // Only an invite can tell a host that has moved from a new one.
    const { fingerprint } = address.value;
    if (fingerprint !== undefined) return fingerprint === seating.fingerprint;
    return seating.address === formatAddress(address.value);
  });
}

export async function runBot(options: BotOptions): Promise<void> {
  checkUsage(options);
  // A reader that has seen enough, as `head` does, is no reason to walk out on an opponent.
  for (const output of [process.stdout, process.stderr]) output.on('error', () => undefined);
  const { join, rules, bind, port, level } = options;
  const profile = options.profile === undefined ? undefined : await openProfile(options.profile);
  const directory = profile?.directory;
  const around = { ...surroundingsOf(directory, console.error), bind, port };

  try {
    const saved = unfinished(around.journals, options);
    const fresh: TableRequest =
      join === undefined ? { kind: 'host', rules } : { kind: 'join', address: join };
    const request: TableRequest = saved ? { kind: 'resume', id: saved.id } : fresh;
    const opened = await openTable(around, request, options.name ?? 'Bot');
    if (!opened.ok) throw new CommandFailure(opened.message);

    const table = opened.value;
    if (saved?.past && join !== undefined) table.redial?.(join);
    try {
      await playSeries(table, {
        strategy: STRATEGIES[level],
        directory,
        discovery: openDiscovery(options),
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
