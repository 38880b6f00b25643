import { defineConfig } from '@playwright/test';
import suite from '../../playwright.config';
import type { Shell } from '../support/windows';

/** `npm run pictures` retakes those in docs/images. It needs pngquant and ffmpeg. */
export default defineConfig<object, { shell: Shell }>({
  ...suite,
  testDir: '.',
  testMatch: '*.picture.ts',
  outputDir: '../../test-results',
  workers: 1,
  projects: [{ name: 'pictures', use: { shell: 'electron' } }],
});
