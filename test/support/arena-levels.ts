import { execFileSync } from 'node:child_process';

/**
 * The mean number of shots that each level should need, and a sample that is large enough to hold
 * it to that. They catch a change for the worse; `npm run bench arena` has the real figures.
 */
export const LEVEL_MEANS = [
  { rules: 'classic', level: 'easy', least: 62, most: 70, games: 500 },
  { rules: 'classic', level: 'normal', least: 50, most: 57, games: 500 },
  { rules: 'classic', level: 'hard', least: 45, most: 48, games: 1500 },
  { rules: 'classic', level: 'expert', least: 17, most: 44.1, games: 5000 },
  { rules: 'russian', level: 'easy', least: 67, most: 75, games: 300 },
  { rules: 'russian', level: 'normal', least: 61, most: 65, games: 300 },
];

/** What the built `battleship arena` measures, with a fixed seed. */
export function measureLevel({ rules, level, games }) {
  const flags = [`--rules=${rules}`, `--level=${level}`, `--games=${games}`, '--seed=1', '--json'];
  const args = ['dist/main/cli.cjs', 'arena', ...flags];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}
