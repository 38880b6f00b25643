import { defineConfig } from '@playwright/test';
import type { Shell } from './e2e/support/windows';

const browser = { shell: 'browser' } as const;
const electron = { shell: 'electron' } as const;

/** The tag of the journeys that `npm test` also takes in Electron. */
const BOTH_SHELLS = /@both-shells/;

export default defineConfig<object, { shell: Shell }>({
  testDir: 'e2e',
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  // A journey is up to three whole apps, so more workers than this only get in each other's way.
  workers: 2,
  // These only end a hang: no test asserts a speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { actionTimeout: 30_000 },
  reporter: 'list',
  projects: [
    // Electron's windows share one display, and with it the clipboard and the keyboard focus.
    {
      name: 'electron',
      testMatch: ['electron/*.spec.ts', 'journeys/*.spec.ts'],
      grep: [/ electron[\\/]/, BOTH_SHELLS],
      use: electron,
      workers: 1,
    },
    { name: 'journeys', testMatch: 'journeys/*.spec.ts', use: browser },
    { name: 'views', testMatch: 'views/*.spec.ts', use: browser },
    // Only `npm run test:all` runs these two. The second repeats tests from above in the other shell.
    { name: 'long-journeys', testMatch: 'long-journeys/*.spec.ts', use: browser, workers: 1 },
    {
      name: 'electron-repeats',
      testMatch: ['journeys/*.spec.ts', 'views/{accessibility,layout}.spec.ts'],
      grepInvert: BOTH_SHELLS,
      dependencies: ['electron'],
      use: electron,
      workers: 1,
    },
  ],
});
