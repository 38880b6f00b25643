import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withDisplay } from '../e2e/support/runtimes';
import { run } from '../scripts/processes.mjs';
import { hasDisplay, obtainElectron } from '../src/main/cli/launch/electron-binary';
import { median, percentile, report } from './figures';
import { buildFloor, measureFloor, type Timings } from './window/floor';
import { measurePlay } from './window/play';
import { measureStartUp, type StartUp } from './window/start-up';

/** The steps are long, and would pass for a hang if they began in silence. */
function announce(step: string): void {
  console.log(`  ${step}…`);
}

async function reportStartUp(electron: string, folder: string): Promise<void> {
  announce('Starting both windows in turn, for about a minute');
  const runs = await measureStartUp(electron, folder);
  const compare = (name: string, figure: keyof StartUp, unit: string): void => {
    const game = median(runs.game.map((start) => start[figure]));
    const minimal = median(runs.minimal.map((start) => start[figure]));
    const note = `${game.toFixed(0)} ${unit}; a minimal React window, ${minimal.toFixed(0)} ${unit}`;
    report(name, game / minimal, 1.15, '×', note);
  };
  compare('Home screen painted', 'paintMs', 'ms');
  compare('Memory (PSS)', 'mebibytes', 'MiB');
}

async function reportPlay(folder: string): Promise<void> {
  await buildFloor(folder);
  announce('Clicking the minimal window, for about 40 s');
  const before = await measureFloor(folder);
  announce('Idling and playing a match, for about two and a half minutes');
  const play = await measurePlay(folder);
  announce('Clicking the minimal window again');
  const after = await measureFloor(folder);
  const compare = (name: string, figure: keyof Timings): void => {
    const [game, floor] = [play[figure], [...before[figure], ...after[figure]]];
    const describe = (times: number[]): string =>
      `${percentile(times, 95).toFixed(1)} ms (median ${median(times).toFixed(1)} of ${String(times.length)})`;
    const note = `${describe(game)}; a minimal React window, ${describe(floor)}`;
    report(name, percentile(game, 95) / percentile(floor, 95), 2, '×', note);
  };
  compare('Click to painted answer, p95', 'answerMs');
  compare('Frame time in a sinking, p95', 'frameMs');
  report('Idle CPU at home', play.idleAtHome, 1, '%');
  report('Idle CPU with a smoking ship', play.idleInMatch, 1, '%');
}

function skip(reason: string): void {
  console.log(`  Skipped. ${reason}`);
}

async function measure(): Promise<void> {
  const electron = await obtainElectron();
  if (!electron.ok) {
    skip(electron.message);
    return;
  }
  const folder = mkdtempSync(join(tmpdir(), 'battleship-bench-'));
  try {
    await reportStartUp(electron.value, folder);
    await reportPlay(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

if (process.platform !== 'linux') {
  skip("It reads memory and CPU time from Linux's /proc.");
} else if (hasDisplay()) {
  await measure();
} else {
  const again = withDisplay([process.execPath, ...process.execArgv, ...process.argv.slice(1)]);
  if (!again.ok) skip(again.message);
  else if (!run(again.value)) process.exitCode = 1;
}
