import { defineConfig } from '@playwright/test';
import scenarios from '../../playwright.config';

export default defineConfig({
  ...scenarios,
  testDir: '.',
  testMatch: '*.check.ts',
  // An install from git fetches the build's own dependencies.
  timeout: 600_000,
  projects: [{ name: 'installed' }],
});
