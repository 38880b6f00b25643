import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_PLAYERS } from '../src/game/melee/battle';
import { median, percentile, report } from './figures';
import { openFloor } from './melee/floor';
import { seatPlayers } from './melee/players';
import type { MeasuredVolley } from './melee/volleys';
import { Workbench } from './workbench';

/** By the number of players: how long they warm up, and then how long they are timed for. */
const SECONDS = new Map([
  [3, 4],
  [4, 5],
  [5, 6],
  [6, 13],
]);
/** For the others to save their records and place their ships, before anything else is timed. */
const REST_MS = 200;

/** With the most players, each melee is followed by its floor, so that any load slows both alike. */
async function measure(bench: Workbench, count: number, seconds: number): Promise<void> {
  const floor = count === MAX_PLAYERS ? await openFloor(bench, count) : undefined;
  const players = await seatPlayers(bench, count);
  const playAWhile = async () => {
    const volleys: MeasuredVolley[] = [];
    const floors: number[] = [];
    for (const until = performance.now() + 1000 * seconds; performance.now() < until;) {
      const played = await players.play();
      await sleep(REST_MS);
      volleys.push(...played);
      floors.push(...((await floor?.(played.map(({ steps }) => steps))) ?? []));
    }
    return { volleys, floors };
  };
  await playAWhile();
  const { volleys, floors } = await playAWhile();
  await players.close();

  const times = volleys.map(({ ms }) => ms);
  const bytes = median(volleys.map(({ bytesSent }) => bytesSent));
  const syncs = median(volleys.map(({ steps }) => steps.length));
  console.log(
    `  ${String(count)} players, ${String(volleys.length)} volleys: ${median(times).toFixed(1)} ms;`,
    `each player sends ${String(bytes)} bytes and syncs ${String(syncs)} times`,
  );
  if (!floor) return;
  const both = (rank: number): string =>
    `${percentile(times, rank).toFixed(1)} ms; floor ${percentile(floors, rank).toFixed(1)} ms`;
  report('a volley among six, median', median(times) / median(floors), 3, '×', both(50));
  console.log(`  p95 ${both(95)}`);
}

for (const [count, seconds] of SECONDS) {
  const bench = new Workbench();
  await measure(bench, count, seconds).finally(() => bench.clear());
}
process.exit();
