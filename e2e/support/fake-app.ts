import type { Page } from '@playwright/test';
import type { DesktopBridge } from '../../src/machine/api/bridge';
import type { Intent } from '../../src/machine/api/intent';
import { DEFAULT_PREFERENCES } from '../../src/machine/api/preferences';
import type { Screen, View } from '../../src/machine/api/view';
import { openPageServer } from '../../src/main/browser/page-server';
import { packagePath } from '../../src/main/system/package-root';
import { PlayerPage } from './player-page';
import { DEFAULT_WINDOW, startElectron } from './shells';
import { expect, test as base, watchForErrors } from './windows';

export { expect };

/** A clock can only be stopped in its future, and no test takes this long. */
const AN_HOUR_MS = 3_600_000;

declare const fake: { intents: Intent[]; show(view: View): void };

/** Runs in the page before its own script, and takes the place of the desktop app's preload. */
function installBridge(): void {
  const listeners = new Set<(view: View) => void>();
  const battleship: DesktopBridge = {
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    send: (intent) => fake.intents.push(intent),
    raise: () => undefined,
    onSettingsRequest: () => () => undefined,
  };
  const show = (view: View) => listeners.forEach((listener) => listener(view));
  Object.assign(window, { battleship, fake: { intents: [], show } });
}

/** The built renderer with no application behind it. The test gives it Views and reads its Intents. */
export class FakeApp extends PlayerPage<{ page: Page }> {
  /** Resolves once the View has been drawn. */
  async show(screen: Screen, rest?: Partial<View>): Promise<void> {
    const defaults = { name: 'Ada', preferences: DEFAULT_PREFERENCES, savedFleets: [] };
    const view: View = { ...defaults, closing: false, screen, ...rest };
    await this.page.evaluate((json) => fake.show(JSON.parse(json)), JSON.stringify(view));
    // The fonts, and every screen but Home, are loaded late.
    await this.page.locator('main').waitFor();
  }

  /** From now on, a timer in the page runs out only through `page.clock`. */
  stopClock(): Promise<void> {
    return this.page.clock.pauseAt(Date.now() + AN_HOUR_MS);
  }

  /** Expects exactly these Intents to have been sent since the last call. */
  async expectIntents(...intents: Intent[]): Promise<void> {
    await expect.poll(() => this.page.evaluate(() => fake.intents)).toEqual(intents);
    await this.page.evaluate((count) => void fake.intents.splice(0, count), intents.length);
  }
}

export const test = base.extend<{ app: FakeApp; blankPage: Page }, { rendererUrl: string }>({
  rendererUrl: [
    async ({}, use) => {
      const server = await openPageServer(packagePath('dist', 'renderer'), 0);
      await use(server.url);
      await server.close();
    },
    { scope: 'worker' },
  ],

  blankPage: async ({ shellBrowser, temporaryFolder }, use) => {
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
    const main = packagePath('e2e', 'support', 'bare-window.cjs');
    const electron = shellBrowser
      ? undefined
      : await startElectron([`--user-data-dir=${temporaryFolder()}`], env, main);
    const page = electron?.page ?? (await shellBrowser!.newPage());
    const errors = await watchForErrors(page);
    await page.setViewportSize(DEFAULT_WINDOW);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await use(page);
    await (electron ?? page).close();
    expect(errors).toEqual([]);
  },

  app: async ({ blankPage: page, rendererUrl }, use) => {
    await page.addInitScript(installBridge);
    await page.goto(rendererUrl);
    await use(new FakeApp({ page }));
  },
});
