import { readdirSync, statSync } from 'node:fs';
import { Session as Inspector } from 'node:inspector/promises';
import { join } from 'node:path';
import { openJournals } from '../src/main/store/journal/journals';
import { median, report } from './figures';
import { playRace, playSeries, type SavedGame } from './series/games';
import { Workbench } from './workbench';

const LONG = 300;
const SAMPLES = 21;
const TARGET = 1.5;

const bench = new Workbench();
const inspector = new Inspector();
inspector.connect();

async function heapInUse(): Promise<number> {
  await inspector.post('HeapProfiler.collectGarbage');
  return process.memoryUsage().heapUsed;
}

function journalBytes({ directory }: SavedGame): number {
  const folder = join(directory, 'series');
  return readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
}

function compare(name: string, [short = NaN, long = NaN]: number[], unit: string): void {
  const note = `${long.toFixed(1)} ${unit}; after one, ${short.toFixed(1)} ${unit}`;
  report(name, long / short, TARGET, '×', note);
}

/** The games take turns, so that a busy moment slows both. */
async function medianMs(games: SavedGame[], task: (game: SavedGame) => unknown): Promise<number[]> {
  const times = games.map((): number[] => []);
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const [index, game] of games.entries()) {
      const started = performance.now();
      await task(game);
      times[index]?.push(performance.now() - started);
    }
  }
  return times.map(median);
}

try {
  for (const [mode, play] of Object.entries({ series: playSeries, race: playRace })) {
    const games: SavedGame[] = [];
    const heaps: number[] = [];
    for (const finished of [1, LONG]) {
      const game = await play(join(bench.folder, `${mode}-${String(finished)}`), finished);
      heaps.push((await heapInUse()) / 2 ** 20);
      await game.close();
      games.push(game);
    }
    const sizes = games.map((game) => journalBytes(game) / 1024);
    const list = ({ directory }: SavedGame): unknown => openJournals(directory).list();
    compare(`${mode} of ${String(LONG)}, journals`, sizes, 'KiB');
    compare(`${mode}, listing`, await medianMs(games, list), 'ms');
    compare(`${mode}, resuming`, await medianMs(games, (game) => game.resume()), 'ms');
    compare(`${mode}, heap in play`, heaps, 'MiB');
  }
} finally {
  await bench.clear();
}
