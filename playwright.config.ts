import { defineConfig } from '@playwright/test';
import type { Shell } from './e2e/support/windows';

export default defineConfig<object, { shell: Shell }>({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  forbidOnly: Boolean(process.env.CI),
  // A scenario runs up to two whole apps, and the keyboard focus of a display is theirs alone.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  // A scenario runs in both shells, unless it is tagged with one of them.
  projects: [
    { name: 'electron', use: { shell: 'electron' }, grepInvert: /@browser/ },
    { name: 'browser', use: { shell: 'browser' }, grepInvert: /@electron/ },
  ],
});
