import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix, resolve } from 'node:path';
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { beforeAll, describe, expect, it } from 'vitest';

/** A folder in src, what a file there imports, and the rule that this breaks, if any. */
const IMPORTS = [
  ['game', 'src/machine/api', 'layers'],
  ['game/computer', 'src/main/store', 'layers'],
  ['game', 'type src/renderer/app', 'layers'],
  ['game', 'xstate', 'no-charts'],
  ['game', 'node:crypto', 'node-in-main'],
  ['game', 'fs/promises', 'node-in-main'],
  ['game', 'locales', 'codes-not-sentences'],
  ['game', 'type locales', undefined],
  ['machine/match', 'src/main/app', 'layers'],
  ['machine/match', 'src/renderer/app', 'layers'],
  ['machine/match', 'src/machine/app', 'folder-order'],
  ['machine/match', 'src/machine/elsewhere', 'unlisted-folder'],
  ['machine/match', 'lazy node:fs', 'node-in-main'],
  ['machine/match', 'electron', 'electron-in-desktop'],
  ['machine/match', '@grpc/grpc-js', 'wire-in-net'],
  ['machine/match', 'react', 'react-in-renderer'],
  ['machine/match', 'src/machine/session', undefined],
  ['machine/match', 'src/game', undefined],
  ['machine/match', 'xstate', undefined],
  ['main/app', 'src/renderer/app', 'layers'],
  ['main/app', 'src/machine/match', undefined],
  ['main/cli', 'electron', 'electron-in-desktop'],
  ['main/desktop', 'electron', undefined],
  ['main/store', '@grpc/grpc-js', 'wire-in-net'],
  ['main/server', 'type src/main/net/wire', 'wire-in-net'],
  ['main/server', 'type src/main/net/generated', 'wire-in-net'],
  ['main/net/link', 'src/main/net/wire', undefined],
  ['main/net/link', '@grpc/grpc-js', undefined],
  ['renderer/app', 'src/main/app', 'layers'],
  ['renderer/app', 'type src/machine/match', 'layers'],
  ['renderer/app', 'src/machine/api', 'api-types-only'],
  ['renderer/app', 'type src/machine/api', undefined],
  ['renderer/app', 'node:path', 'node-in-main'],
  ['renderer/app', 'src/game', undefined],
  ['renderer/screens/race', 'src/renderer/screens/match', 'separate-screens'],
  ['renderer/screens/match/setup', 'src/renderer/screens/match', undefined],
];

describe('dependency-cruiser', () => {
  let violations;
  const brokenBy = (file) =>
    violations.filter(({ from }) => from === file).map(({ rule }) => rule.name);
  const fileOf = (index) => `src/${IMPORTS[index][0]}/case-${index}.ts`;

  function statement(file, source, write) {
    const [target, kind] = source.split(' ').reverse();
    const isOurs = /^(src|locales)/.test(target);
    if (isOurs) write(`${target}/thing.ts`, 'export const thing = 1;');
    const path = isOurs ? `./${posix.relative(posix.dirname(file), `${target}/thing`)}` : target;
    return kind === 'lazy'
      ? `import('${path}');`
      : `import ${kind ?? ''} { thing } from '${path}';`;
  }

  beforeAll(() => {
    const tree = mkdtempSync(join(tmpdir(), 'battleship-layers-'));
    const write = (file, text) => {
      mkdirSync(dirname(join(tree, file)), { recursive: true });
      writeFileSync(join(tree, file), text);
    };
    for (const [index, [, source]] of IMPORTS.entries()) {
      write(fileOf(index), statement(fileOf(index), source, write));
    }
    write('src/game/hen.ts', "import type { Egg } from './egg';");
    write('src/game/egg.ts', "import type { Hen } from './hen';");

    const program = resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
    const args = [program, 'src', '-c', resolve('.dependency-cruiser.mjs'), '-T', 'json'];
    const report = execFileSync(process.execPath, args, { cwd: tree, encoding: 'utf8' });
    ({ violations } = JSON.parse(report).summary);
    return () => rmSync(tree, { recursive: true });
  });

  it.each(IMPORTS.map((row, index) => [...row, index]))(
    'judges %s importing %s: %s',
    (_folder, _source, rule, index) => {
      expect(brokenBy(fileOf(index))).toEqual(rule ? [rule] : []);
    },
  );

  it('refuses a circle, even of types', () => {
    expect(brokenBy('src/game/egg.ts')).toEqual(['no-circle']);
  });
});

describe('ESLint', () => {
  // The project's own configuration, less the type information that a file off the disk lacks.
  const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });

  async function complaints(file, code) {
    const [result] = await eslint.lintText(code, { filePath: `src/${file}` });
    return result.messages
      .map((message) => message.ruleId ?? message.message)
      .filter((rule) => !rule.startsWith('@typescript-eslint/'));
  }

  it.each([
    ['Date.now()', 'no-restricted-properties'],
    ['Math.random()', 'no-restricted-properties'],
    ['new Date()', 'no-restricted-syntax'],
    ['globalThis.process', 'no-restricted-globals'],
    ['process.pid', 'no-undef'],
    ['document.title', 'no-undef'],
    ['crypto.randomUUID()', 'no-undef'],
    ['performance.now()', 'no-undef'],
    ['setTimeout(String)', 'no-undef'],
  ])('keeps %s out of the game and the charts, but not their tests', async (expression, rule) => {
    const code = `export const thing = ${expression};`;
    expect(await complaints('game/a.ts', code)).toEqual([rule]);
    expect(await complaints('machine/a.ts', code)).toEqual([rule]);
    expect(await complaints('machine/a.test.ts', code)).toEqual([]);
  });

  const refusesWords = async (file, expression) =>
    (
      await complaints(`renderer/ui/${file}`, `export const make = (on) => ${expression};`)
    ).includes('no-restricted-syntax');

  it.each([
    ['a.tsx', '<p>Victory</p>'],
    ['a.tsx', "<p>{on ? 'On' : 'Off'}</p>"],
    ['a.tsx', '<p>{`${on} shots`}</p>'],
    ['a.tsx', '<button aria-label="Close" />'],
    ['a.tsx', "<input placeholder={on && 'name'} />"],
    ['a.ts', "({ title: 'Leave' })"],
    ['a.ts', "'You resigned.'"],
    ['a.ts', '`${on} has left.`'],
  ])('refuses the bare words in %s: %s', async (file, expression) => {
    expect(await refusesWords(file, expression)).toBe(true);
  });

  it.each([
    "<p title={t('log.title')}>{t(on ? 'log.you' : 'log.empty')} – {on}</p>",
    '<p className="small muted" role="status" data-state={on ? "Setup" : "Win"} />',
    "{ throw new Error('The page has no root element'); }",
  ])('allows %s in a component', async (expression) => {
    expect(await refusesWords('a.tsx', expression)).toBe(false);
  });

  it('refuses text that is made before a language can be chosen', async () => {
    const code = "export const TITLE = t('log.title');";
    expect(await complaints('renderer/ui/a.ts', code)).toEqual(['no-restricted-syntax']);
  });
});
