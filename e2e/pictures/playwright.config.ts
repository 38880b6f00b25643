import { defineConfig } from '@playwright/test';
import suite from '../../playwright.config';
import type { Shell } from '../support/windows';

/** Retakes the pictures in docs/images: `npx playwright test -c e2e/pictures`, after a build. */
export default defineConfig<object, { shell: Shell }>({
  ...suite,
  testDir: '.',
  testMatch: '*.picture.ts',
  outputDir: '../../test-results',
  workers: 1,
  projects: [{ name: 'pictures', use: { shell: 'electron' } }],
});
