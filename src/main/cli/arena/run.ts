import { randomFleet, type Fleet } from '../../../game/fleet';
import { seededRandom } from '../../../game/random';
import { RULES } from '../../../game/rules';
import { openerOf } from '../../../game/turn';
import { CommandFailure, UsageError } from '../../flags/errors';
import { nodeEnvironment } from '../../system/environment';
import { percent } from '../output';
import { withPlayer } from '../player/external-player';
import { checkPlayerUsage } from '../player/flags';
import { levelContestant, timed, type Contestant } from './contestant';
import { readFleets } from './fleets-file';
import { playFleet, playMatch, type Arena } from './games';
import type { ArenaOptions } from './options';
import { jsonReport, textReport, type ArenaResults } from './report';
import { ArenaTally } from './stats';

const PROGRESS_EVERY_MS = 200;
/** With `--learn` every game's count is kept and printed. */
const MOST_GAMES_LEARNED = 1_000_000;

function listedFleets({ fleets, games, rules, vs }: ArenaOptions): Fleet[] | undefined {
  if (games !== undefined) return undefined;
  if (vs) throw new UsageError('--vs needs --games N.');
  if (fleets === undefined) throw new UsageError('Give either --fleets FILE or --games N.');
  const read = readFleets(fleets, RULES[rules]);
  if (!read.ok) throw new CommandFailure(read.message);
  return read.value;
}

/** Rewrites one line of a terminal, and writes nothing anywhere else. */
function progressLine(): { show(text: () => string): void; clear(): void } {
  const { stderr } = process;
  const write = (text: string): boolean => stderr.isTTY && stderr.write(`\r\u001b[K${text}`);
  let due = performance.now() + PROGRESS_EVERY_MS;
  return {
    show(text) {
      if (!stderr.isTTY || performance.now() < due) return;
      due = performance.now() + PROGRESS_EVERY_MS;
      write(text());
    },
    clear: () => write(''),
  };
}

/** Plays the game with this index: a match with `--vs`, and otherwise a fleet that does not fire. */
function gameFor(options: ArenaOptions, host: Contestant, listed: Fleet[] | undefined) {
  const seed = options.seed ?? nodeEnvironment.secret(16);
  const arena: Arena = {
    rules: RULES[options.rules],
    hiding: seededRandom('arena fleets', seed),
    aiming: seededRandom('arena aim', seed),
    learn: options.learn === true,
  };
  const guest = options.vs && levelContestant(options.vs);
  return async (index: number): Promise<{ shots: number; won: boolean }> => {
    if (guest) {
      const { shots, winner } = await playMatch(arena, { host, guest }, openerOf(index + 1));
      return { shots: shots.host.length, won: winner === 'host' };
    }
    const fleet = listed?.[index] ?? randomFleet(arena.rules, arena.hiding);
    return { shots: await playFleet(arena, host, fleet), won: true };
  };
}

async function measure(
  options: ArenaOptions,
  contestant: Contestant,
  games: number,
  listed: Fleet[] | undefined,
): Promise<ArenaResults> {
  const { learn, vs } = options;
  const tally = new ArenaTally();
  const play = gameFor(options, timed(contestant, tally), listed);
  const series: Pick<ArenaResults, 'shots' | 'results'> = {
    shots: learn && [],
    results: learn && vs && [],
  };
  let wins = 0;

  const progress = progressLine();
  const started = performance.now();
  try {
    for (let done = 1; done <= games; done++) {
      const { shots, won } = await play(done - 1);
      tally.addGame(shots);
      if (won) wins++;
      series.shots?.push(shots);
      series.results?.push(won ? 'win' : 'lose');
      progress.show(() => {
        const soFar = vs
          ? `${percent(wins / done)} won`
          : `mean ${tally.figures().mean.toFixed(2)} shots`;
        return `${String(done)} of ${String(games)} games, ${soFar}`;
      });
    }
  } finally {
    progress.clear();
  }
  const gamesPerSecond = Math.round((games * 1000) / (performance.now() - started));
  return { figures: tally.figures(), wins, gamesPerSecond, ...series };
}

export async function runArena(options: ArenaOptions): Promise<void> {
  checkPlayerUsage(options);
  const listed = listedFleets(options);
  const games = listed?.length ?? options.games ?? 0;
  if (options.learn && games > MOST_GAMES_LEARNED) {
    throw new UsageError('--learn plays at most 1,000,000 games.');
  }
  const results = await withPlayer(options, (player) =>
    measure(options, player ?? levelContestant(options.level), games, listed),
  );
  console.log((options.json ? jsonReport : textReport)(options, results));
}
