import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { expect, test } from 'vitest';
import { WHISPER_TABLE } from '../src/game/whisper';
import { linkChart } from '../src/machine/link/chart';
import { matchChart } from '../src/machine/match/chart';
import { meleeChart } from '../src/machine/melee/chart';
import { portMappingChart } from '../src/machine/port-mapping/chart';
import { raceChart } from '../src/machine/race/chart';
import { refereeChart } from '../src/machine/referee/chart';
import { roomChart } from '../src/machine/room/chart';
import { routeOf } from '../src/machine/protocol/handshake';
import { DEFAULT_LIMITS } from '../src/main/server/limits';
import { draw, drawAutomaton } from './support/mermaid';

const CHARTS = {
  match: matchChart.root,
  link: linkChart.root,
  race: raceChart.root,
  referee: refereeChart.states.Open.states.Round,
  melee: meleeChart.root,
  room: roomChart.root,
  'port-mapping': portMappingChart.root,
};

const read = (file: string) => readFileSync(file, 'utf8');
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true }).map((file) => join(folder, file).replaceAll(sep, '/'));

const PAGES = ['README.md', 'CONTRIBUTING.md', ...filesIn('docs').filter((f) => f.endsWith('.md'))];
const SOURCES = ['bench', 'e2e', 'examples', 'locales', 'proto', 'scripts', 'src', 'test'].flatMap(
  filesIn,
);

const proseOf = (page: string) => read(page).replace(/^```.*?^```/gms, '');

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  Array.from(proseOf(page).matchAll(/^#+ (.+)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const LINKS = PAGES.flatMap((page) =>
  Array.from(
    proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g),
    ([, path, anchor]) => ({
      page,
      target: path ? posix.join(posix.dirname(page), path) : page,
      anchor,
    }),
  ),
);

// After changing a chart: npx vitest run test/docs --update
test.each(Object.entries(CHARTS))('the %s chart is drawn from its machine', async (name, chart) => {
  await expect(draw(chart)).toMatchFileSnapshot(`../docs/contributors/charts/${name}.mmd`);
});

test('the automaton for private chat is drawn from its table', async () => {
  await expect(drawAutomaton(WHISPER_TABLE)).toMatchFileSnapshot(
    '../docs/contributors/charts/private-chat.mmd',
  );
});

test('every link in the manual leads to a file, and to a heading if it names one', () => {
  expect(LINKS.filter(({ anchor }) => anchor).length).toBeGreaterThan(10);
  const broken = LINKS.filter(
    ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('every page and chart is linked from another page', () => {
  const linked = LINKS.filter(({ page, target }) => page !== target).map(({ target }) => target);
  const files = filesIn('docs').filter((file) => /\.(md|mmd)$/.test(file));
  expect(files.filter((file) => !linked.includes(file))).toEqual([]);
});

test('every source file and npm script that the manual names is there', () => {
  const named = (pattern: RegExp) =>
    PAGES.flatMap((page) => Array.from(read(page).matchAll(pattern), ([, name]) => name));

  const files = [...readdirSync('.'), ...SOURCES].map((file) => `/${file}`);
  const names = named(/`([\w./-]+\.(?:tsx?|mjs|proto|css))`/g);
  expect(names.length).toBeGreaterThan(40);
  expect(names.filter((name) => !files.some((file) => file.endsWith(`/${name}`)))).toEqual([]);

  const { scripts } = JSON.parse(read('package.json'));
  expect(named(/npm run ([\w:]+)/g).filter((script) => !(script in scripts))).toEqual([]);
});

test('every page that the source names is there', () => {
  const named = SOURCES.filter((file) => /\.(tsx?|mjs|proto|py)$/.test(file)).flatMap(
    (file) => read(file).match(/\bdocs\/[\w/-]+\.md\b/g) ?? [],
  );
  expect(named.length).toBeGreaterThan(2);
  expect(named.filter((page) => !existsSync(page))).toEqual([]);
});

test("the manual has the server's limits as they are", () => {
  const items = read('docs/servers-and-bots/server.md').matchAll(/^- `--(\S+)` \((\d+)\)/gm);
  const camel = (flag: string) => flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const stated = Array.from(items, ([, flag, value]) => [camel(flag), Number(value)]);
  expect(Object.fromEntries(stated)).toEqual(DEFAULT_LIMITS);
});

test('the test vector for a pass is what the code computes', () => {
  const { pass } = routeOf({ secret: '00'.repeat(32) });
  expect(read('proto/battleship/v1/relay.proto')).toContain(`pass  ${pass}`);
});
