import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** Wider repetitions of what the quick tests cover. No behaviour has its only test here. */
const LONG = ['test/long/**/*.test.ts'];

/** The built game in other browsers and on other Nodes. `scripts/other-runtimes.ts` runs them. */
const RUNTIMES = ['test/runtimes/**/*.test.ts'];

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          include: ['{src,locales}/**/*.test.{ts,tsx}', 'test/**/*.test.ts'],
          exclude: [...LONG, ...RUNTIMES],
          // These tests start hundreds of Nodes, each of which would first read all of that file.
          env: { NODE_EXTRA_CA_CERTS: '' },
        },
      },
      { extends: true, test: { name: 'long', include: LONG } },
      { extends: true, test: { name: 'runtimes', include: RUNTIMES, testTimeout: 300_000 } },
    ],
    // Loading the source again for each file would take a quarter of the time. In return, no test
    // may mock a module or leave a global changed.
    isolate: false,
    setupFiles: 'test/support/speak-english.ts',
    // Many tests wait for a socket or a disk, so one worker a core would leave the cores idle.
    maxWorkers: availableParallelism() + 1,
    // Only there to end a hang: no test asserts a speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
  },
});
