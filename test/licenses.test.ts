import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { nodeConfig } from '../scripts/bundles.mjs';
import { temporaryFolder } from './support/temporary-folder';

const TERMS = 'Copyright Ada. Use it, with no warranty.';
const MIT = 'Permission is hereby granted, free of charge';

/** Bundles a package that has these files, and gives the notices that were written beside it. */
async function bundle(license: string, files: Record<string, string>) {
  const folder = temporaryFolder();
  const manifest = { name: '@ada/sea', version: '1.0.0', main: 'lib/index.js', license };
  const all = { 'package.json': JSON.stringify(manifest), 'lib/index.js': 'alert();', ...files };
  for (const [name, text] of Object.entries(all)) {
    const file = join(folder, 'node_modules', manifest.name, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  writeFileSync(join(folder, 'main.js'), `import '${manifest.name}';`);
  const config = nodeConfig({ main: join(folder, 'main.js') }, join(folder, 'out'));
  await build({ ...config, logLevel: 'silent' });
  return readFileSync(join(folder, 'out', 'licenses.md'), 'utf8');
}

it('passes on every notice that covers the bundled code, and no other', async () => {
  const files = { LICENSE: TERMS, NOTICE: 'By Bo', 'lib/COPYING': 'By Cy', 'doc/LICENSE': 'By Di' };
  expect((await bundle('ISC', files)).split('\n## ').slice(1)).toEqual([
    `@ada/sea - 1.0.0 (ISC)\n\n${TERMS}\n\nBy Bo\n\nBy Cy\n`,
  ]);
});

it.each([
  ['its readme', 'MIT', { 'readme.md': '# Sea\n\n## License\n\nMIT © Ada\n\n## Thanks\n\nBo' }],
  ['a file', '(Apache-2.0 OR MIT)', { LICENSE: 'MIT © Ada' }],
])('adds the terms of a licence that a package only names in %s', async (_, license, files) => {
  expect(await bundle(license, files)).toContain(`\n\nMIT © Ada\n\n${MIT}`);
});

it.each([
  ['no notice', 'MIT', { 'readme.md': '# Sea' }],
  ['terms that are not known', 'Other', { LICENSE: 'See the web site.' }],
  ['terms that are only partly known', 'MIT AND Other', { LICENSE: 'See the web site.' }],
])('fails the build for a package with %s', async (_, license, files) => {
  await expect(bundle(license, files)).rejects.toThrow(
    '@ada/sea is bundled without a licence notice',
  );
});
