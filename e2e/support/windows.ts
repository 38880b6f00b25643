import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, chromium, expect, type Browser, type Page } from '@playwright/test';
import { findChromium, QUIET_CHROMIUM } from './runtimes';
import { startElectron, startInBrowser, type Instance } from './shells';

export { expect };

export type Shell = 'electron' | 'browser';

export interface WindowRequest {
  /** Added to `--bind 127.0.0.1` and `--profile`. */
  readonly args?: readonly string[];
  /** A new temporary folder by default; null passes no `--profile`. */
  readonly profile?: string | null;
  readonly env?: NodeJS.ProcessEnv;
}

export interface AppWindow extends Instance {
  readonly profile: string | null;
  /** Page errors and content policy violations so far. Any still here at the end fail the test. */
  readonly errors: string[];
  /** Closes the app if it still runs, and opens it again on the same profile. */
  reopen(args?: readonly string[]): Promise<AppWindow>;
}

interface TestFixtures {
  /** Makes a folder that is removed after the test. */
  temporaryFolder: () => string;
  /** Starts a real copy of the app in the project's shell. */
  openWindow: (request?: WindowRequest) => Promise<AppWindow>;
}

interface WorkerFixtures {
  shell: Shell;
  /** Shared by a worker's tests. Playwright's own `browser` would be started for Electron too. */
  shellBrowser: Browser | undefined;
}

/** Collects the page's uncaught errors and content policy violations, from its start on. */
export async function watchForErrors(page: Page): Promise<string[]> {
  const errors: string[] = [];
  const onError = (error: Error) => errors.push(error.stack ?? error.message);
  const onMessage = (message: { text(): string }) => {
    if (/Content.Security.Policy/i.test(message.text())) errors.push(message.text());
  };
  page.on('pageerror', onError).on('console', onMessage);
  (await page.pageErrors()).forEach(onError);
  (await page.consoleMessages()).forEach(onMessage);
  return errors;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  shell: ['browser', { option: true, scope: 'worker' }],

  shellBrowser: [
    async ({ shell }, use) => {
      if (shell === 'electron') return use(undefined);
      const found = findChromium();
      if (!found.ok) throw new Error(found.message);
      const browser = await chromium.launch({ executablePath: found.value, args: QUIET_CHROMIUM });
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],

  temporaryFolder: async ({}, use) => {
    const parent = mkdtempSync(join(tmpdir(), 'battleship-e2e-'));
    await use(() => mkdtempSync(join(parent, 'folder-')));
    rmSync(parent, { recursive: true, force: true, maxRetries: 5 });
  },

  openWindow: async ({ shellBrowser, temporaryFolder }, use) => {
    const windows: AppWindow[] = [];

    async function open(request: WindowRequest = {}): Promise<AppWindow> {
      const { profile = temporaryFolder() } = request;
      const profileArgs = profile === null ? [] : ['--profile', profile];
      const args = ['--bind', '127.0.0.1', ...profileArgs, ...(request.args ?? [])];
      const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, ...request.env };
      const instance = await (shellBrowser
        ? startInBrowser(shellBrowser, args, env)
        : startElectron(args, env));
      // A click waits for its target to stop moving, and drawing without a GPU is slow.
      await instance.page.emulateMedia({ reducedMotion: 'reduce' });

      const window: AppWindow = {
        ...instance,
        profile,
        errors: await watchForErrors(instance.page),
        async reopen(nextArgs = request.args) {
          await instance.close();
          return open({ ...request, profile, args: nextArgs });
        },
      };
      windows.push(window);
      return window;
    }

    await use(open);
    await Promise.all(windows.map((window) => window.close()));
    expect(windows.flatMap((window) => window.errors)).toEqual([]);
  },
});
