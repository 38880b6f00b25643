import type { Browser, BrowserContextOptions, Locator, Page } from '@playwright/test';
import type { DesktopBridge } from '../../src/machine/api/bridge';
import type { Intent } from '../../src/machine/api/intent';
import { DEFAULT_PREFERENCES } from '../../src/machine/api/preferences';
import type { Screen, View } from '../../src/machine/api/view';
import { openPageServer } from '../../src/main/browser/page-server';
import { packagePath } from '../../src/main/system/package-root';
import { FIRST_STEPS } from '../../src/renderer/screens/match/first-steps';
import { PlayerPage } from './player-page';
import { DEFAULT_WINDOW, startBlankElectron, startBlankPage, type BlankPage } from './shells';
import { expect, test as base, watchForErrors } from './windows';

export { expect };

/** The preferences of a player for whom no hint comes or goes. */
export const OLD_HAND = { ...DEFAULT_PREFERENCES, learnt: [...FIRST_STEPS] };

/** A clock can only be stopped in its future, and no test takes this long. */
const AN_HOUR_MS = 3_600_000;

declare const fake: { intents: Intent[]; show(view: View): Promise<number> };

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
    flash: () => undefined,
    onSettingsRequest: () => () => undefined,
  };
  // The real one, which a stopped clock does not replace.
  const requestFrame = requestAnimationFrame.bind(window);
  const show = (view: View) => {
    listeners.forEach((listener) => listener(view));
    return new Promise(requestFrame);
  };
  Object.assign(window, { battleship, fake: { intents: [], show } });
}

/** The built renderer with no application behind it. The test gives it Views and reads its Intents. */
export class FakeApp extends PlayerPage<{ page: Page; errors: string[] }> {
  isClockStopped = false;

  /** Resolves once the View has been drawn. */
  async show(screen: Screen, rest?: Partial<View>): Promise<void> {
    const defaults = { name: 'Ada', preferences: OLD_HAND, savedFleets: [] };
    const view: View = { ...defaults, closing: false, screen, ...rest };
    await this.page.evaluate((json) => fake.show(JSON.parse(json)), JSON.stringify(view));
    // The fonts, and every screen but Home, are loaded late.
    await this.page.locator('main').waitFor();
  }

  text(words: string): Locator {
    return this.page.getByText(words);
  }

  /** From now on, a timer in the page runs out only through `page.clock`. */
  stopClock(): Promise<void> {
    this.isClockStopped = true;
    return this.page.clock.pauseAt(Date.now() + AN_HOUR_MS);
  }

  /** Expects exactly these Intents to have been sent since the last call. */
  async expectIntents(...intents: Intent[]): Promise<void> {
    await expect.poll(() => this.page.evaluate(() => fake.intents)).toEqual(intents);
    await this.page.evaluate((count) => void fake.intents.splice(0, count), intents.length);
  }
}

interface OpenPage extends BlankPage {
  readonly errors: string[];
}

/** Opens a page in the project's shell, in which every document gets the fake bridge. */
async function openPage(
  browser: Browser | undefined,
  device?: BrowserContextOptions,
): Promise<OpenPage> {
  const shell = browser ? await startBlankPage(browser, device) : await startBlankElectron();
  await shell.page.addInitScript(installBridge);
  return { ...shell, errors: await watchForErrors(shell.page) };
}

/** A touch screen of the size that Safari's bars leave of an iPhone's. */
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

interface Renderer {
  readonly url: string;
  open(): Promise<OpenPage>;
  /** A new page costs more than most tests do, so a worker's tests take turns with one. */
  shared?: OpenPage;
}

export const test = base.extend<{ app: FakeApp; phone: FakeApp }, { renderer: Renderer }>({
  renderer: [
    async ({ shellBrowser }, use) => {
      const server = await openPageServer(packagePath('dist', 'renderer'), 0);
      const renderer: Renderer = { url: server.url, open: () => openPage(shellBrowser) };
      await use(renderer);
      await renderer.shared?.close();
      await server.close();
    },
    { scope: 'worker' },
  ],

  app: async ({ renderer }, use) => {
    renderer.shared ??= await renderer.open();
    const { page, errors, close } = renderer.shared;
    await page.setViewportSize(DEFAULT_WINDOW);
    await page.emulateMedia({
      colorScheme: 'light',
      forcedColors: 'none',
      reducedMotion: 'reduce',
    });
    await page.mouse.move(0, 0);
    await page.goto(renderer.url);

    const app = new FakeApp({ page, errors });
    await use(app);
    // Playwright cannot give a page its real clock back.
    if (app.isClockStopped) {
      renderer.shared = undefined;
      await close();
    }
    expect(errors.splice(0)).toEqual([]);
  },

  phone: async ({ renderer, shellBrowser }, use) => {
    const { page, errors, close } = await openPage(shellBrowser, {
      ...PHONE,
      reducedMotion: 'reduce',
    });
    await page.goto(renderer.url);
    await use(new FakeApp({ page, errors }));
    await close();
    expect(errors).toEqual([]);
  },
});
