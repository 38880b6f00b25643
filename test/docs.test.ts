import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { WHISPER_TABLE, addressLine } from '../src/game/whisper';
import { linkChart } from '../src/machine/link/chart';
import { matchChart } from '../src/machine/match/chart';
import { meleeChart } from '../src/machine/melee/chart';
import { portMappingChart } from '../src/machine/port-mapping/chart';
import { raceChart } from '../src/machine/race/chart';
import { refereeChart } from '../src/machine/referee/chart';
import { roomChart } from '../src/machine/room/chart';
import { routeOf } from '../src/machine/protocol/handshake';
import { DEFAULT_LIMITS } from '../src/main/server/limits';
import { draw } from './support/mermaid';

const CHARTS = {
  match: matchChart.root,
  link: linkChart.root,
  race: raceChart.root,
  referee: refereeChart.states.Open.states.Round,
  melee: meleeChart.root,
  room: roomChart.root,
  'port-mapping': portMappingChart.root,
};

// After changing a chart: npx vitest run test/docs --update
test('the charts in the manual are drawn from the machines', async () => {
  let page = readFileSync('docs/charts.md', 'utf8');
  for (const [name, chart] of Object.entries(CHARTS)) {
    const slot = new RegExp(`(<!-- chart: ${name} -->\n\n).*?(\n\n<!-- end -->)`, 's');
    expect(page).toMatch(slot);
    page = page.replace(slot, (_, start, end) => start + draw(chart) + end);
  }
  await expect(page).toMatchFileSnapshot('../docs/charts.md');
});

test('the automaton for private chat, and its examples, are printed from the code', async () => {
  const code = (text) => `\`${text}\``;
  const table = (head: string[], rows: string[][]) =>
    [head, head.map(() => '-'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
  const outcome = (line: string) => {
    const read = addressLine(line, [{ name: 'Ada' }, { name: 'Bosun Bo' }]);
    if (!read.ok) return `Refused: ${code(read.code)}`;
    return `${read.value.to?.name ?? 'Everyone'} gets ${code(read.value.text)}`;
  };
  const accepted = ['Good luck, @Ada', '@Ada: try B7', '@ bosun bo :at 10:30?'];
  const refused = ['@: hello', '@Ada hello', '@Ada:', '@Eve: hello'];
  const slots = {
    table: table(
      ['State', '`@`', '`:`', 'space', 'other', 'end of line'],
      Object.entries(WHISPER_TABLE).map(([state, row]) => [state, ...Object.values(row)].map(code)),
    ),
    examples: table(
      ['Line', 'Result'],
      [...accepted, ...refused].map((line) => [code(line), outcome(line)]),
    ),
  };

  let page = readFileSync('docs/race.md', 'utf8');
  for (const [name, text] of Object.entries(slots)) {
    const slot = new RegExp(`(<!-- whisper ${name} -->\n).*?(<!-- end -->)`, 's');
    expect(page).toMatch(slot);
    page = page.replace(slot, (_, start, end) => `${start}\n${text}\n\n${end}`);
  }
  await expect(await format(page, { parser: 'markdown' })).toMatchFileSnapshot('../docs/race.md');
});

test('every link in the manual leads to a file', () => {
  const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));
  const targets = [
    'README.md',
    'CONTRIBUTING.md',
    ...pages.map((name) => join('docs', name)),
  ].flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) =>
      join(dirname(page), link),
    ),
  );
  expect(targets.length).toBeGreaterThan(10);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

test('every source file that the guides for contributors name is there', () => {
  const files = [
    ...readdirSync('.'),
    ...['src', 'test', 'e2e', 'locales', 'proto', 'scripts'].flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
    ),
  ].map((file) => `/${file.replaceAll(sep, '/')}`);
  const named = ['CONTRIBUTING.md', 'docs/architecture.md', 'docs/charts.md'].flatMap((page) =>
    Array.from(
      readFileSync(page, 'utf8').matchAll(/`([\w./-]+\.(?:tsx?|mjs|proto))`/g),
      ([, name]) => name,
    ),
  );
  expect(named.length).toBeGreaterThan(40);
  expect(named.filter((name) => !files.some((file) => file.endsWith(`/${name}`)))).toEqual([]);
});

test("the manual has the server's limits and the pass as they are", () => {
  const rows = readFileSync('docs/server.md', 'utf8').matchAll(
    /^\| `--((?:max|idle)\S+)` +\| (\d+)/gm,
  );
  const camel = (flag: string) => flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const stated = Array.from(rows, ([, flag, value]) => [camel(flag), Number(value)]);
  expect(Object.fromEntries(stated)).toEqual(DEFAULT_LIMITS);

  const { pass } = routeOf({ secret: '00'.repeat(32) });
  expect(readFileSync('docs/relay.md', 'utf8')).toContain(`pass   ${pass}`);
});
