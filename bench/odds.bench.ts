import { deepStrictEqual } from 'node:assert';
import { STRATEGIES } from '../src/game/computer/strategy';
import { RULES } from '../src/game/rules';
import type { Waters } from '../src/game/shots';
import { sum } from '../src/game/vector';
import { median, percentile, report } from './figures';
import { errorMeter } from './odds/accuracy';
import { timeCoach } from './odds/coach';
import { EVERY_AIM, playGames } from './odds/games';
import { buildVersions, type OddsOf } from './odds/versions';
import { Workbench } from './workbench';

/** Processor time, which other work on the machine disturbs less than it does the clock. */
function timed(oddsOf: OddsOf, waters: Waters) {
  const started = process.cpuUsage();
  const odds = oddsOf(waters);
  const { user, system } = process.cpuUsage(started);
  return { odds, ms: (user + system) / 1000 };
}

function compare(name: string, now: number, before: number, target: number, unit: string): void {
  report(name, now / before, target, '×', `${now.toFixed(2)} to ${before.toFixed(2)} ${unit}`);
}

/** The two versions take each position in turn. The first game only warms them up. */
function compareSpeed(name: string, games: readonly Waters[][]): void {
  const times = games.map((positions) =>
    positions.map((waters) => {
      const [now, before] = [timed(versions.now, waters), timed(versions.before, waters)];
      if (before.odds.exact) deepStrictEqual(now.odds, before.odds);
      return { now: now.ms, before: before.ms };
    }),
  );
  const now = times.slice(1).map((game) => game.map((ms) => ms.now));
  const before = times.slice(1).map((game) => game.map((ms) => ms.before));
  const p99 = (all: number[][]): number => percentile(all.flat(), 99);
  compare(`${name}: a position, p99`, p99(now), p99(before), 0.25, 'ms');
  compare(
    `${name}: a whole game, median`,
    median(now.map(sum)),
    median(before.map(sum)),
    0.5,
    'ms',
  );
}

function compareErrors(players: string, games: readonly Waters[][]): void {
  const positions = games.flat().filter((_, index) => index % 5 === 0);
  const errorsOf = errorMeter(positions);
  const [now, before] = [errorsOf(versions.now), errorsOf(versions.before)];
  for (const [name, rank] of Object.entries({ median: 50, p99: 99, worst: 100 })) {
    const unit = `points, in ${String(positions.length)} positions`;
    compare(`${players}: error, ${name}`, percentile(now, rank), percentile(before, rank), 1, unit);
  }
}

async function reportCoach(name: string, games: readonly Waters[][]): Promise<void> {
  const waits: number[][] = [];
  for (const positions of games) waits.push(await timeCoach(workbench.folder, positions));
  const first = median(waits.flatMap((game) => game.slice(0, 1))).toFixed(0);
  const later = percentile(
    waits.flatMap((game) => game.slice(1)),
    99,
  ).toFixed(0);
  console.log(
    `  ${name}: the coach waits ${first} ms for a new worker, and then ${later} ms at p99`,
  );
}

const workbench = new Workbench();
const versions = await buildVersions(workbench.folder);
try {
  const classic = playGames(RULES.classic, EVERY_AIM, 4);
  const russian = playGames(RULES.russian, EVERY_AIM, 2);
  compareSpeed('exact', classic);
  compareSpeed('sampled', russian);
  compareErrors('normal', playGames(RULES.russian, [STRATEGIES.normal.aim], 5));
  // These include `easy`, whose many wounded ships are the hardest case.
  compareErrors('all players', russian);
  await reportCoach('exact', classic.slice(0, 5));
  await reportCoach('sampled', russian.slice(0, 5));
} finally {
  await workbench.clear();
}
