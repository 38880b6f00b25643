import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { describe, expect, it } from 'vitest';

// The project's own configuration, less the type information that a file off the disk lacks.
const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });

async function complaints(file: string, code: string): Promise<string[]> {
  const [result] = await eslint.lintText(code, { filePath: `src/${file}` });
  return result.messages
    .map((message) => message.ruleId ?? message.message)
    .filter((rule) => !rule.startsWith('@typescript-eslint/'));
}

describe('the layer rules', () => {
  it.each([
    ['game/a.ts', '../machine/view'],
    ['game/computer/a.ts', '../../main/store/profile'],
    ['game/a.ts', '../renderer/app'],
    ['game/a.ts', 'xstate'],
    ['game/a.ts', 'node:crypto'],
    ['game/a.ts', 'fs/promises'],
    ['machine/a.ts', '../main/application'],
    ['machine/a.ts', '../renderer/app'],
    ['machine/a.ts', 'node:fs'],
    ['machine/a.ts', 'electron'],
    ['machine/a.ts', '@grpc/grpc-js'],
    ['machine/a.ts', 'react'],
    ['main/a.ts', '../renderer/app'],
    ['main/cli/a.ts', 'electron'],
    ['main/net/a.ts', 'electron/main'],
    ['main/store/a.ts', '@grpc/grpc-js'],
    ['main/desktop/a.ts', '../net/generated/wire'],
    ['renderer/a.tsx', '../main/application'],
    ['renderer/a.tsx', '../machine/intent'],
    ['renderer/a.tsx', '../machine/series'],
    ['renderer/a.tsx', 'electron'],
    ['renderer/a.tsx', 'node:path'],
  ])('keep %s from importing %s', async (file, source) => {
    const code = `export { thing } from '${source}';`;
    expect(await complaints(file, code)).toEqual(['no-restricted-imports']);
  });

  it.each([
    ['Date.now()', 'no-restricted-properties'],
    ['Math.random()', 'no-restricted-properties'],
    ['new Date()', 'no-restricted-syntax'],
    ["import('node:fs')", 'no-restricted-syntax'],
    ['globalThis.process', 'no-restricted-globals'],
    ['process.pid', 'no-undef'],
    ['document.title', 'no-undef'],
    ['crypto.randomUUID()', 'no-undef'],
    ['performance.now()', 'no-undef'],
    ['setTimeout(String)', 'no-undef'],
  ])('keep %s out of the game and the charts, but not their tests', async (expression, rule) => {
    const code = `export const thing = ${expression};`;
    expect(await complaints('game/a.ts', code)).toEqual([rule]);
    expect(await complaints('machine/a.ts', code)).toEqual([rule]);
    expect(await complaints('machine/a.test.ts', code)).toEqual([]);
  });

  it.each([
    ['machine/series', ['no-restricted-imports']],
    ['machine/view', []],
    ['machine/intent', []],
    ['machine/bridge', []],
  ])('judge the renderer taking a type from %s', async (source, expected) => {
    expect(
      await complaints('renderer/a.tsx', `import type { Thing } from '../${source}';`),
    ).toEqual(expected);
  });

  it.each([
    ['machine/a.ts', '../game/cell'],
    ['machine/a.ts', 'xstate'],
    ['main/a.ts', '../machine/series'],
    ['main/desktop/a.ts', 'electron'],
    ['main/net/a.ts', '@grpc/grpc-js'],
    ['renderer/a.tsx', '../game/cell'],
  ])('let %s import %s', async (file, source) => {
    expect(await complaints(file, `export { thing } from '${source}';`)).toEqual([]);
  });
});
