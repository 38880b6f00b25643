import { chromium, type Browser, type BrowserContext, type Page } from '@playwright/test';
import type { Cell } from '../../src/game/cell';
import { HOSTING, type Bot } from './bot';
import { PlayerPage } from './player-page';
import { findChromium, PHONE, QUIET_CHROMIUM } from './runtimes';
import { scan } from './scan';
import { expect, test as base } from './server';
import { watchForErrors } from './windows';

export { expect };

/** A browser treats loopback as a secure context, unless it is reached by a name like this one. */
const HOST_NAME = 'laptop.test';

/** A finger that lifts while it still moves begins a fling, and Chromium spends the next tap on ending it. */
const REST_MS = 150;

/** One tab on a phone, used by touch alone. */
export class Phone extends PlayerPage<{ page: Page }> {
  async visit(link: string): Promise<void> {
    await this.page.goto(link.replace('127.0.0.1', HOST_NAME));
    expect(await this.page.evaluate(() => isSecureContext)).toBe(false);
  }

  async joinAs(name: string): Promise<void> {
    await this.textbox('Your name').fill(name);
    await this.button('Join').tap();
  }

  /** Opens the link in another tab of the same browser, as a second scan does. */
  async newTab(link: string): Promise<Phone> {
    const tab = new Phone({ page: await this.page.context().newPage() });
    await tab.visit(link);
    return tab;
  }

  /** Carries whatever is on one cell of the player's own board to another. */
  async drag(from: Cell, to: Cell): Promise<void> {
    const devTools = await this.page.context().newCDPSession(this.page);
    const touch = async (type: 'touchStart' | 'touchMove', cell: Cell) => {
      const { x, y, width, height } = await this.cell('Your fleet', cell).boundingBox();
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
    await touch('touchStart', from);
    await touch('touchMove', to);
    await this.page.waitForTimeout(REST_MS);
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await devTools.detach();
  }

  /** Aims with a tap, and fires. */
  override async click(cell: Cell): Promise<void> {
    await this.cell('Enemy waters', cell).tap();
    await this.button('Fire').tap();
  }

  /** Takes a turn in a match for each cell, and waits for each answer. */
  async fireAt(...cells: Cell[]): Promise<void> {
    for (const cell of cells) {
      await this.reaches('Attacking');
      await this.click(cell);
      await expect(this.cell('Enemy waters', cell)).toHaveAccessibleName(/, (miss|hit|sunk)/);
    }
  }

  override async resign(): Promise<void> {
    for (const name of ['Menu', 'Resign', 'Yes, resign']) await this.button(name).tap();
  }

  heading(name: string) {
    return this.page.getByRole('heading', { name });
  }
}

interface Fixtures {
  /** A phone with a storage of its own, and one blank tab. */
  openPhone: () => Promise<Phone>;
  /** A bot that hosts with these flags too, and the link that it prints. */
  openWebBot: (...flags: string[]) => Promise<{ bot: Bot; link: string }>;
}

export const test = base.extend<Fixtures, { phoneBrowser: Browser }>({
  phoneBrowser: [
    async ({}, use) => {
      const found = findChromium();
      if (!found.ok) throw new Error(found.message);
      const onlyName = `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND`;
      const args = [...QUIET_CHROMIUM, '--no-proxy-server', onlyName];
      const browser = await chromium.launch({ executablePath: found.value, args });
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],

  openPhone: async ({ phoneBrowser }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: Promise<string[]>[] = [];
    await use(async () => {
      const context = await phoneBrowser.newContext(PHONE);
      contexts.push(context.on('page', (page) => errors.push(watchForErrors(page))));
      return new Phone({ page: await context.newPage() });
    });
    const found = (await Promise.all(errors)).flat();
    await Promise.all(contexts.map((context) => context.close()));
    expect(found).toEqual([]);
  },

  openWebBot: ({ openBot }, use) =>
    use(async (...flags) => {
      const bot = openBot([...HOSTING, '--web-port', '0', ...flags]);
      return { bot, link: String((await bot.event('web')).url) };
    }),
});

/** From a hosting screen. Returns the link that a camera reads, and leaves the code showing. */
export async function invitePhone(host: PlayerPage): Promise<string> {
  await host.button('Invite a phone').click();
  const link = await scan(host.page);
  await expect(host.page.getByRole('dialog')).toContainText(link);
  return link;
}
