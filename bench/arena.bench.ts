import { execFileSync } from 'node:child_process';
import { packagePath } from '../src/main/system/package-root';

interface Figures {
  mean: number;
  stderr: number;
  gamesPerSecond: number;
}

const RUNS = [
  { level: 'easy', games: 10_000, least: 62, most: 70 },
  { level: 'normal', games: 10_000, least: 50, most: 57 },
  { level: 'hard', games: 10_000, least: 45, most: 48 },
  { level: 'expert', games: 100_000, least: 17, most: 44.1 },
];
const EXPERT_GAMES_A_SECOND = 300;

const verdict = (met: boolean): string => (met ? 'meets' : 'MISSES');

for (const { level, games, least, most } of RUNS) {
  const flags = ['--level', level, '--games', String(games), '--seed', '1', '--json'];
  const output = execFileSync(process.execPath, [
    packagePath('dist/main/cli.cjs'),
    'arena',
    ...flags,
  ]);
  const { mean, stderr, gamesPerSecond } = JSON.parse(output.toString()) as Figures;

  const shots = `${mean.toFixed(2)} ± ${stderr.toFixed(2)} shots`;
  const range = `${verdict(mean >= least && mean <= most)} ${String(least)} to ${String(most)}`;
  const fast = `${verdict(gamesPerSecond >= EXPERT_GAMES_A_SECOND)} ${String(EXPERT_GAMES_A_SECOND)}`;
  const speed = `${String(gamesPerSecond)} games a second ${level === 'expert' ? fast : ''}`;
  console.log(`  ${level.padEnd(8)}${shots}  ${range.padEnd(18)}${speed}`.trimEnd());
}
