import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { root } from './processes.mjs';

/** @typedef {import('vite').InlineConfig} InlineConfig */

/** Each becomes dist/main/NAME.cjs. They share chunks; a worker's entry belongs here too. */
const MAIN_ENTRIES = {
  analysis: 'src/main/analysis/worker.ts',
  cli: 'src/main/cli/main.ts',
  desktop: 'src/main/desktop/main.ts',
};

/** The bundles hold other people's code, whose licences ask to be passed on with it. */
const LICENSES = { fileName: 'licenses.md' };

/** A sandboxed preload can require no other file, so it is bundled alone. */
const PRELOAD_ENTRY = { preload: 'src/main/desktop/preload.ts' };

/**
 * The targets here and below are those of Electron 25, the oldest that the tests run on.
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
    build: {
      ssr: true,
      license: input === MAIN_ENTRIES && LICENSES,
      target: 'node18',
      outDir,
      emptyOutDir: false,
      rolldownOptions: {
        input,
        // The last two are native add-ons that ws tries, and does without.
        external: ['electron', 'bufferutil', 'utf-8-validate'],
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
    plugins: [react()],
    build: {
      target: 'chrome114',
      license: LICENSES,
      outDir,
      emptyOutDir: false,
      // The page's content policy allows files, not data: URLs.
      assetsInlineLimit: 0,
      modulePreload: false,
      reportCompressedSize: false,
    },
  };
}

/** @param {string} directory */
export async function bundleInto(directory) {
  await Promise.all([
    build(nodeConfig(MAIN_ENTRIES, join(directory, 'main'))),
    build(nodeConfig(PRELOAD_ENTRY, join(directory, 'main'))),
    build(pageConfig('src/renderer', join(directory, 'renderer'))),
  ]);
}
