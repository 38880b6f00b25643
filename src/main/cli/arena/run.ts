import type { Level } from '../../../game/computer/levels';
import { GAMES_REMEMBERED, type PastGame } from '../../../game/computer/memory';
import { sinkFleet, strategyFor, type Strategy } from '../../../game/computer/strategy';
import { randomFleet, type Fleet } from '../../../game/fleet';
import { seededRandom } from '../../../game/random';
import { RULES, type RulesName } from '../../../game/rules';
import { readFleets } from './fleets-file';
import { nodeEnvironment } from '../../system/environment';
import { ArenaTally, type ArenaStats } from './stats';
import { CommandFailure, UsageError } from '../../flags/errors';

const PROGRESS_EVERY_MS = 200;
/** With `--learn` every game's count is kept and printed. */
const MOST_GAMES_LEARNED = 1_000_000;
const COUNTS_SHOWN = 20;

export interface ArenaOptions {
  readonly level: Level;
  readonly rules: RulesName;
  readonly fleets?: string;
  readonly games?: number;
  readonly learn?: true;
  readonly seed?: number;
  readonly json?: true;
}

function listedFleets({ fleets, games, rules }: ArenaOptions): Fleet[] | undefined {
  if (games !== undefined) return undefined;
  if (fleets === undefined) throw new UsageError('Give either --fleets FILE or --games N.');
  const read = readFleets(fleets, RULES[rules]);
  if (!read.ok) throw new CommandFailure(read.message);
  return read.value;
}

/** Rewrites one line of a terminal, and writes nothing anywhere else. */
function progressLine(games: number, tally: ArenaTally): { show(): void; clear(): void } {
  const { stderr } = process;
  const write = (text: string): boolean => stderr.isTTY && stderr.write(`\r\u001b[K${text}`);
  let due = performance.now() + PROGRESS_EVERY_MS;
  return {
    show() {
      if (!stderr.isTTY || performance.now() < due) return;
      due = performance.now() + PROGRESS_EVERY_MS;
      const { games: done, mean } = tally.figures();
      write(`${String(done)} of ${String(games)} games, mean ${mean.toFixed(2)} shots`);
    },
    clear: () => write(''),
  };
}

function describe({ level, rules }: ArenaOptions, figures: ArenaStats, speed: number): string {
  const { games, mean, stderr, median, fewest, most, msPerMove } = figures;
  return [
    `${level} against ${String(games)} ${rules} ${games === 1 ? 'fleet' : 'fleets'}`,
    `Shots   mean ${mean.toFixed(2)} ± ${stderr.toFixed(2)}, median ${String(median)}, ` +
      `from ${String(fewest)} to ${String(most)}`,
    `A move  median ${String(msPerMove.p50)} ms, p99 ${String(msPerMove.p99)} ms, ` +
      `longest ${String(msPerMove.max)} ms`,
    `Speed   ${String(speed)} games a second`,
  ].join('\n');
}

function describeSeries(shots: readonly number[]): string {
  const more = shots.length > COUNTS_SHOWN ? ' …' : '';
  return `In turn ${shots.slice(0, COUNTS_SHOWN).join(' ')}${more}`;
}

export function runArena(options: ArenaOptions): void {
  const listed = listedFleets(options);
  const games = listed?.length ?? options.games ?? 0;
  if (options.learn && games > MOST_GAMES_LEARNED) {
    throw new UsageError('--learn plays at most 1,000,000 games.');
  }
  const rules = RULES[options.rules];
  const seed = options.seed ?? nodeEnvironment.secret(16);
  // Two streams, so that one seed gives every level the same fleets.
  const [hiding, aiming] = [seededRandom('arena fleets', seed), seededRandom('arena aim', seed)];

  const tally = new ArenaTally();
  const past: PastGame[] = [];
  const shots: number[] = [];
  let strategy = strategyFor(options.level, past);
  const timedAim: Strategy['aim'] = (waters, random) => {
    const before = performance.now();
    const cell = strategy.aim(waters, random);
    tally.addMove(performance.now() - before);
    return cell;
  };

  const progress = progressLine(games, tally);
  const started = performance.now();
  for (let game = 0; game < games; game++) {
    const fleet = listed?.[game] ?? randomFleet(rules, hiding);
    const { length } = sinkFleet(timedAim, rules, fleet, aiming);
    tally.addGame(length);
    if (options.learn) {
      shots.push(length);
      if (past.push({ fleet, shots: [] }) > GAMES_REMEMBERED) past.shift();
      strategy = strategyFor(options.level, [...past]);
    }
    progress.show();
  }
  const gamesPerSecond = Math.round((games * 1000) / (performance.now() - started));
  progress.clear();

  const figures = tally.figures();
  const json = { level: options.level, rules: rules.name, ...figures, gamesPerSecond };
  if (options.json) console.log(JSON.stringify(options.learn ? { ...json, shots } : json));
  else console.log(describe(options, figures, gamesPerSecond));
  if (options.learn && !options.json) console.log(describeSeries(shots));
}
