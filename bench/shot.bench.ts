import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { CELLS } from '../src/game/cell';
import type { Player } from '../src/machine/player';
import { stateOf } from '../src/machine/series';
import { packagePath } from '../src/main/package-root';
import { surroundingsOf } from '../src/main/table/surroundings';
import { openTable } from '../src/main/table/tables';
import { until } from '../src/main/table/until';
import { median, percentile, report } from './figures';
import { floorTrip, type FloorAddress } from './shot/floor';

const WARM_UP = 300;
const SHOTS = 2000;
/** Both kinds of trip start from two idle processes, as a person's shot does. */
const REST_MS = 2;

// Not the system's temporary folder, which is often in memory, where a sync costs nothing.
mkdirSync(packagePath('.cache'), { recursive: true });
const folder = mkdtempSync(packagePath('.cache', 'bench-'));
const children: ChildProcess[] = [];

async function firstLineOf<Line>(...args: string[]): Promise<Line> {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  children.push(child);
  const [line] = (await once(createInterface(child.stdout), 'line')) as [string];
  return JSON.parse(line) as Line;
}

async function timed(trip: () => Promise<unknown>): Promise<number> {
  await sleep(REST_MS);
  const started = performance.now();
  await trip();
  return performance.now() - started;
}

const stateAt = ({ series }: Player): string | undefined => series && stateOf(series);

/** Readies and rematches as needed, and gives a cell to fire at. */
async function nextTarget(player: Player): Promise<number> {
  for (;;) {
    const view = player.view();
    if (view?.state === 'Attacking') {
      const fired = new Set(view.shots.flatMap(({ by, cell }) => (by === 'me' ? cell : [])));
      return CELLS.find((cell) => !fired.has(cell)) ?? 0;
    }
    if (view?.state === 'Setup') player.move({ type: 'ready' });
    if (view?.ending?.rematch === 'offered') player.move({ type: 'rematch' });
    await sleep(1);
  }
}

try {
  const server = packagePath('bench/shot/floor-server.ts');
  const floor = floorTrip(folder, await firstLineOf<FloorAddress>('--import=tsx', server, folder));
  const { port } = await firstLineOf<{ port: number }>(
    packagePath('dist/main/cli.cjs'),
    ...'bot --host --port 0 --bind 127.0.0.1 --games 1000 --delay 1 --json --profile'.split(' '),
    join(folder, 'host'),
  );
  const around = surroundingsOf(join(folder, 'guest'), console.error);
  const address = `127.0.0.1:${String(port)}`;
  const table = await openTable(around, { kind: 'join', address }, 'Bench');
  if (!table.ok) throw new Error(table.message);
  const { player } = table.value;

  const floors: number[] = [];
  const shots: number[] = [];
  while (shots.length < WARM_UP + SHOTS) {
    const cell = await nextTarget(player);
    floors.push(await timed(floor));
    shots.push(
      await timed(() => {
        player.move({ type: 'fire', cell });
        return until(player, () => stateAt(player) !== 'AttackWait');
      }),
    );
  }
  await table.value.close();

  const [shot, least] = [shots.slice(WARM_UP), floors.slice(WARM_UP)];
  const ms = (value: number): string => `${value.toFixed(2)} ms`;
  const ratio = median(shot) / median(least);
  report(
    'shot to answer, median',
    ratio,
    3,
    '×',
    `${ms(median(shot))}; floor ${ms(median(least))}`,
  );
  console.log(`  p99 ${ms(percentile(shot, 99))}; floor ${ms(percentile(least, 99))}`);
} finally {
  const running = children.filter((child) => child.kill());
  await Promise.all(running.map((child) => once(child, 'exit')));
  rmSync(folder, { recursive: true, force: true });
}
process.exit();
