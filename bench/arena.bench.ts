import { execFileSync } from 'node:child_process';
import { packagePath } from '../src/main/system/package-root';

interface Figures {
  mean: number;
  stderr: number;
  gamesPerSecond: number;
}

interface Run {
  readonly level: string;
  readonly games: number;
  readonly flags?: readonly string[];
  /** The least and the most that the mean should be. */
  readonly shots?: readonly [number, number];
  /** The fewest games that it should play in a second. */
  readonly speed?: number;
}

const EXPERT_SPEED = 300;
const RUSSIAN = ['--rules', 'russian'];

const RUNS: readonly Run[] = [
  { level: 'easy', games: 10_000, shots: [62, 70] },
  { level: 'normal', games: 10_000, shots: [50, 57] },
  { level: 'hard', games: 10_000, shots: [45, 48] },
  { level: 'expert', games: 100_000, shots: [17, 44.1], speed: EXPERT_SPEED },
  { level: 'expert', games: 10_000, flags: ['--learn'], speed: EXPERT_SPEED },
  ...['easy', 'normal', 'hard', 'expert'].map((level) => ({ level, games: 2000, flags: RUSSIAN })),
];

const verdict = (met: boolean, target: string): string => `${met ? 'meets' : 'MISSES'} ${target}`;

function measure({ level, games, flags = [] }: Run): Figures {
  const command = ['arena', '--level', level, '--games', String(games), '--seed', '1', '--json'];
  const cli = packagePath('dist/main/cli.cjs');
  const output = execFileSync(process.execPath, [cli, ...command, ...flags], { encoding: 'utf8' });
  return JSON.parse(output) as Figures;
}

for (const run of RUNS) {
  const { level, flags = [], shots, speed } = run;
  const { mean, stderr, gamesPerSecond } = measure(run);
  const columns = [
    [level, ...flags].join(' '),
    `${mean.toFixed(2)} ± ${stderr.toFixed(2)} shots`,
    shots ? verdict(mean >= shots[0] && mean <= shots[1], shots.join(' to ')) : '',
    `${String(gamesPerSecond)} games a second`,
    speed ? verdict(gamesPerSecond >= speed, String(speed)) : '',
  ];
  console.log(`  ${columns.map((column) => column.padEnd(24)).join('')}`.trimEnd());
}
