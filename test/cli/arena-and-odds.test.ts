import { spawn, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import positions from '../cases/odds.json';
import { LEVEL_MEANS, measureLevel } from '../support/arena-levels';
import { eventually } from '../support/eventually';
import { ROWS } from '../support/notation';
import { IS_LINUX } from '../support/platform';
import { temporaryFolder } from '../support/temporary-folder';

const CLI = 'dist/main/cli.cjs';
const run = (...args: string[]) =>
  spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8' });
const json = (...args: string[]) => JSON.parse(run(...args, '--json').stdout);

function fileWith(content: string | Buffer) {
  const file = join(temporaryFolder(), 'fleets.txt');
  writeFileSync(file, content);
  return file;
}

describe('arena', () => {
  const FLEETS = `${ROWS}\nA1h C3v J6h E9v G1h\n`;
  const shotsFor = (content: string | Buffer) => {
    const { games, mean } = json(
      'arena',
      '--level',
      'hard',
      '--seed',
      '1',
      '--fleets',
      fileWith(content),
    );
    return { games, mean };
  };

  test('prints its figures as one object, and nothing else when there is no terminal', () => {
    const { stdout, stderr } = run('arena', '--level', 'expert', '--games', '20', '--json');
    const number = expect.any(Number);
    expect(JSON.parse(stdout)).toMatchObject({
      games: 20,
      mean: number,
      median: number,
      stderr: number,
      msPerMove: { p50: number, p99: number, max: number },
    });
    expect(stderr).toBe('');
  });

  // A tenth of the full sample is less precise, so it is allowed two standard errors.
  test.each(LEVEL_MEANS)('$level needs about $least to $most shots under $rules rules', (row) => {
    const { mean, stderr } = measureLevel({ ...row, games: row.games / 10 });
    expect(mean).toBeGreaterThanOrEqual(row.least - 2 * stderr);
    expect(mean).toBeLessThanOrEqual(row.most + 2 * stderr);
  });

  test('shows the expert each fleet after its game only with --learn', () => {
    const flags = ['--level', 'expert', '--seed', '1', '--fleets', fileWith(`${ROWS}\n`.repeat(5))];
    expect(Math.max(...json('arena', ...flags, '--learn').shots.slice(2))).toBeLessThan(25);
    expect(json('arena', ...flags).mean).toBeGreaterThan(25);
  });

  test('is readable without --json', () => {
    expect(run('arena', '--rules', 'russian', '--games', '3').stdout).toMatch(
      /^normal against 3 russian fleets\nShots {3}mean \d+\.\d\d ± /,
    );
  });

  test('has the stronger level win most matches, from either side', () => {
    const flags = ['--games', '60', '--seed', '1'];
    expect(json('arena', '--level', 'hard', '--vs', 'easy', ...flags).interval[0]).toBeGreaterThan(
      0.5,
    );
    expect(run('arena', '--level', 'easy', '--vs', 'hard', ...flags).stdout).toMatch(
      /^easy against hard in 60 classic matches\nWins {4}1?\d, or [\d.]+% ± [\d.]+%; 95% interval /,
    );
  });

  test.runIf(IS_LINUX)('shows progress on a terminal', async ({ onTestFinished }) => {
    const command = `exec "${process.execPath}" ${CLI} arena --level expert --games 100000`;
    const terminal = spawn('script', ['-qfec', command, '/dev/null']);
    let shown = '';
    terminal.stdout.on('data', (text) => (shown += text));
    // The arena ends when its terminal goes.
    onTestFinished(() => void terminal.kill('SIGKILL'));
    await eventually(() => expect(shown).toMatch(/\d+ of 100000 games, mean/));
  });

  test('reads a file the same after an editor, Windows or a spreadsheet has saved it', () => {
    const plain = shotsFor(FLEETS);
    expect(plain.games).toBe(2);
    for (const saved of [
      Buffer.from(`\ufeff${FLEETS.replaceAll('\n', '\r\n')}`, 'utf16le'),
      `\ufeff# Mine\n\n${FLEETS.toLowerCase().replace(/^/gm, '\t ')}\n\n`,
      `${FLEETS.toUpperCase().replaceAll(' ', ';')};;;;\n`,
      `My fleets, 2027\nNo.,Carrier,ship2\n1,${ROWS}\n2) A1h C3v J6h E9v G1h`,
    ]) {
      expect(shotsFor(saved)).toEqual(plain);
    }
  });

  test.each([
    ['a cut line', FLEETS.slice(0, -5), 'line 2: A classic fleet has 5 ships, not 4.'],
    ['an illegal fleet', '\nA7h B1h C1h D1h E1h', 'line 2: The Carrier at A7 runs off the board.'],
    ['a mistyped first fleet', `K1 L1 M1 N1 O1\n${FLEETS}`, 'line 1: "K1" needs h or v'],
    ['a heading among the fleets', `${FLEETS}Carrier,Cruiser`, 'line 3: "Carrier" is not a ship'],
    ['a label', `Mine: ${ROWS}`, 'Put a # before a heading or a note.'],
    ['Windows-1252', Buffer.from(`# Zoë\n${FLEETS}`, 'latin1'), 'it is not UTF-8 text'],
    ['nothing', '\n', 'it holds no fleet.'],
    ['too much', Buffer.alloc(50_000_001, ' '), 'too large'],
  ])('refuses a file with %s', (_, content, cause) => {
    const { status, stderr } = run('arena', '--fleets', fileWith(content));
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining(cause) });
  });
});

describe('odds', () => {
  test('gives the layouts and a chance for each cell', () => {
    const { fleet, shots, layouts, cells } = positions[2];
    expect(json('odds', '--fleet', fleet, '--shots', shots.join(' '))).toEqual({
      rules: 'classic',
      exact: true,
      layouts,
      cells: cells.map((count) => count / layouts),
    });
  });

  test('rounds a count that is an estimate', () => {
    const args = ['--rules', 'russian', '--fleet', 'A1h C1h C5h E1h E4h E7h G1h G3h G5h G7h'];
    expect(run('odds', ...args).stdout).toMatch(/over about \d(\d0?|,\d00)(,000)+ layouts/);
    expect(json('odds', ...args)).toMatchObject({ rules: 'russian', exact: false });
  });

  test('takes no shots at all', () => {
    expect(json('odds', '--fleet', ROWS, '--shots', '').layouts).toBe(30_093_975_536);
  });

  test('draws a board, from shots as people type them', () => {
    const { stdout } = run('odds', '--fleet', ROWS, '--shots', 'e1, E-2; 10j,a 1');
    expect(stdout).toMatch(/^A +hit /m);
    expect(stdout).toMatch(/^E +sunk +sunk /m);
    expect(stdout).toMatch(/^J .* miss\nLikeliest: A3$/m);
  });
});

test.each([
  [['arena'], 'either --fleets FILE or --games N'],
  [['arena', '--games', '0'], 'whole number'],
  [['arena', '--games', '1', '--level', 'god'], 'easy, normal, hard, expert'],
  [['arena', '--vs', 'easy'], '--vs needs --games'],
  [['arena', '--vs', 'easy', '--fleets', 'mine.txt'], "cannot be used with option '--fleets"],
  [['arena', '--player', 'mine', '--level', 'easy'], "cannot be used with option '--level"],
  [['arena', '--player', ' '], 'Give a command'],
  [['arena', '--games', '1', '--player-timeout', '5'], 'needs --player'],
  [['arena', '--games', '1000001', '--learn'], 'at most 1,000,000 games'],
  [['odds', '--fleet', 'A1h'], 'has 5 ships, not 1'],
  [['odds', '--fleet', ROWS, '--shots', 'A1 K2'], 'rows are A to J'],
  [['odds', '--fleet', ROWS, '--shots', 'A1 a1'], 'A1 twice'],
])('%j is wrong usage', (args, cause) => {
  const { status, stderr } = run(...args);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(cause) });
});
