import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { inEnglish } from '../locales/english';
import type { HistoryView } from '../src/machine/api/history-view';
import { openApplication } from '../src/main/app/application';
import { packagePath } from '../src/main/system/package-root';
import { FOLDERS } from '../src/main/store/record/format';
import { openSettings } from '../src/main/store/settings';
import { report } from './figures';

const RECORDS = 10_000;
const HOUR_MS = 3_600_000;

mkdirSync(packagePath('.cache'), { recursive: true });
const directory = mkdtempSync(packagePath('.cache', 'bench-'));
const folder = join(directory, FOLDERS.match);

/** One game over and over, which costs as much to audit as different ones would. */
function writeRecords(): void {
  const text = readFileSync(packagePath('test/fixtures/record-1/classic.json'), 'utf8');
  mkdirSync(folder);
  for (let game = 0; game < RECORDS; game++) {
    const endedAt = `"endedAt": "${new Date(game * HOUR_MS).toISOString()}", "computer": "expert"`;
    writeFileSync(join(folder, `${String(game)}.json`), text.replace(/"endedAt": ".*"/, endedAt));
  }
}

function timeEachFile(visit: (file: string) => unknown): number {
  const started = performance.now();
  for (const name of readdirSync(folder)) visit(join(folder, name));
  return performance.now() - started;
}

/** From the Intent to the Views, in a new application with no worker running. */
async function openHistory(): Promise<{ firstPage: number; whole: number; skill: number }> {
  const profile = { directory, number: 1, release: () => Promise.resolve() };
  const app = openApplication({ profile, settings: openSettings(directory) });
  const started = performance.now();
  const until = (holds: (history: HistoryView) => boolean): Promise<number> =>
    new Promise((resolve, reject) => {
      app.subscribe(({ screen, notice }) => {
        if (notice) reject(new Error(inEnglish(notice.text)));
        else if (screen.kind === 'history' && holds(screen)) resolve(performance.now() - started);
      });
    });
  try {
    app.dispatch({ type: 'open-history' });
    const [firstPage, whole, skill] = await Promise.all([
      until(({ records }) => records.length > 0),
      until(({ reading }) => !reading),
      until(({ skill }) => skill !== undefined),
    ]);
    return { firstPage, whole, skill };
  } finally {
    await app.close();
  }
}

/** From the Intent until the expert has recalled its games and hidden its fleet. */
async function meetExpert(): Promise<number> {
  const profile = { directory, number: 1, release: () => Promise.resolve() };
  const app = openApplication({ profile, settings: openSettings(directory) });
  const started = performance.now();
  try {
    app.dispatch({ type: 'prefer', change: { level: 'expert' } });
    app.dispatch({ type: 'play-computer' });
    return await new Promise((resolve) => {
      app.subscribe(({ screen }) => {
        const isReady = screen.kind === 'match' && screen.remembered?.ok && screen.opponent.ready;
        if (isReady) resolve(performance.now() - started);
      });
    });
  } finally {
    await app.close();
  }
}

function compare(name: string, ms: number, floor: number, of: string, target: number): void {
  report(name, ms / floor, target, '×', `${ms.toFixed(0)} ms; ${of} ${floor.toFixed(0)} ms`);
}

try {
  writeRecords();
  const listing = timeEachFile((file) => statSync(file));
  const reading = timeEachFile((file) => JSON.parse(readFileSync(file, 'utf8')));

  const delay = monitorEventLoopDelay();
  delay.enable();
  const cold = await openHistory();
  const warm = await openHistory();
  const expert = await meetExpert();
  delay.disable();

  compare('cold, first page', cold.firstPage, listing, 'listing', 10);
  compare('cold, all 10,000', cold.whole, reading, 'reading', 50);
  compare('warm, all 10,000', warm.whole, listing, 'listing', 10);
  compare('the expert is ready', expert, listing, 'listing', 15);
  compare('warm, the skill chart', warm.skill, listing, 'listing', 20);
  report('main thread delay, p99', delay.percentile(99) / 1e6, 50, ' ms');
} finally {
  rmSync(directory, { recursive: true, force: true });
}
