import { readFile, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { build, mergeConfig } from 'vite';
import { licenses } from './licenses.mjs';
import { root } from './processes.mjs';

/** @typedef {import('vite').InlineConfig} InlineConfig */

/** Each becomes dist/main/NAME.cjs. They share chunks; a worker's entry belongs here too. */
const MAIN_ENTRIES = {
  analysis: 'src/main/analysis/worker.ts',
  cli: 'src/main/cli/main.ts',
  desktop: 'src/main/desktop/main.ts',
  router: 'src/main/net/router/worker.ts',
};

/**
 * Browser mode opens in whichever browser the player has. Chromium is that of Electron 25. The
 * others are the first with `:has()` and with look-behind, neither of which can be compiled away.
 */
const BROWSERS = ['chrome114', 'firefox121', 'safari16.4', 'ios16.4'];

/** A sandboxed preload can require no other file, so it is bundled alone. */
const PRELOAD_ENTRY = { preload: 'src/main/desktop/preload.ts' };

/**
 * The target is the Node of Electron 25, the oldest that the tests run on.
 * @param {Record<string, string>} input
 * @param {string} outDir
 * @returns {InlineConfig}
 */
export function nodeConfig(input, outDir) {
  return {
    root,
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: { 'process.env.NODE_ENV': '"production"' },
    ssr: { noExternal: true },
    plugins: [licenses(input === PRELOAD_ENTRY ? 'preload-licenses.md' : 'licenses.md')],
    build: {
      ssr: true,
      // The licences are an asset.
      ssrEmitAssets: true,
      target: 'node18',
      outDir,
      emptyOutDir: false,
      rolldownOptions: {
        input,
        // The first three are installed with the package. The last two are native add-ons that ws
        // tries, and does without.
        external: [
          'electron',
          '@electron/get',
          '@electron-internal/extract-zip',
          'bufferutil',
          'utf-8-validate',
        ],
        // This is nat-port-mapper's UPnP half, which is unused. As it loads, it reads a
        // package.json that is not beside the bundle.
        treeshake: { moduleSideEffects: [{ test: /@achingbrain[\\/]ssdp/, sideEffects: false }] },
        output: {
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: 'chunks/[name].cjs',
          postBanner: ({ name }) => (name === 'cli' ? '#!/usr/bin/env node' : ''),
        },
      },
    },
  };
}

/**
 * @param {string} source The folder that holds index.html.
 * @param {string} [outDir]
 * @returns {InlineConfig}
 */
export function pageConfig(source, outDir) {
  return {
    root: join(root, source),
    configFile: false,
    logLevel: 'warn',
    base: './',
    cacheDir: join(root, '.cache', 'vite'),
    plugins: [react(), licenses('licenses.md')],
    build: {
      target: BROWSERS,
      outDir,
      emptyOutDir: false,
      // The page's content policy allows files, not data: URLs.
      assetsInlineLimit: 0,
      modulePreload: false,
      reportCompressedSize: false,
    },
  };
}

/**
 * The gateway serves these as they are. A browser asks for Brotli only over HTTPS, so both are made.
 * @param {string} source
 * @param {string} outDir
 */
async function bundleWebPage(source, outDir) {
  // One script, so that a game never waits for more of it. The benchmark watches its size.
  const whole = { build: { chunkSizeWarningLimit: Infinity } };
  await build(mergeConfig(pageConfig(source, outDir), whole));
  const names = await readdir(outDir, { recursive: true });
  const files = names.filter((name) => /\.(html|js|css|svg)$/.test(name));
  await Promise.all(
    files.map(async (name) => {
      const file = join(outDir, name);
      const text = await readFile(file);
      await writeFile(`${file}.gz`, await promisify(gzip)(text, { level: 9 }));
      await writeFile(`${file}.br`, await promisify(brotliCompress)(text));
    }),
  );
}

/** @param {string} directory */
export async function bundleInto(directory) {
  await Promise.all([
    build(nodeConfig(MAIN_ENTRIES, join(directory, 'main'))),
    build(nodeConfig(PRELOAD_ENTRY, join(directory, 'main'))),
    build(pageConfig('src/renderer', join(directory, 'renderer'))),
    bundleWebPage('src/renderer/guest', join(directory, 'guest')),
    bundleWebPage('src/renderer/front', join(directory, 'front')),
  ]);
}
