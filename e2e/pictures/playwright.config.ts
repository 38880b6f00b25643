import { defineConfig } from '@playwright/test';
import suite from '../../playwright.config';

/** Retakes the pictures in docs/images: `npx playwright test -c e2e/pictures`, after a build. */
export default defineConfig({
  ...suite,
  testDir: '.',
  testMatch: '*.picture.ts',
  outputDir: '../../test-results',
  projects: suite.projects?.filter(({ name }) => name === 'electron'),
});
