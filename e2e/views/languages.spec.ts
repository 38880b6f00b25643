import type { Locator, Page } from '@playwright/test';
import type { Language } from '../../locales/languages';
import ar from '../../locales/ar.json' with { type: 'json' };
import ja from '../../locales/ja.json' with { type: 'json' };
import ru from '../../locales/ru.json' with { type: 'json' };
import type { Screen } from '../../src/machine/api/view';
import { openPageServer } from '../../src/main/browser/page-server';
import { packagePath } from '../../src/main/system/package-root';
import { SMALLEST_WINDOW } from '../support/a11y-check';
import { OLD_HAND, expect, test, type FakeApp } from '../support/fake-app';
import { PseudoApp } from '../support/pseudo-language';
import { textFaults } from '../support/text-fit';
import { SCENES, showScene, type Scene } from './screens/catalogue';
import { LONG_HISTORY } from './screens/history';
import { AGAINST_COMPUTER, battle, midBattle, setup } from './screens/match';
import { home, hosting } from './screens/menus';

const speaking = (language: Language) => ({ preferences: { ...OLD_HAND, language } });
const everyScene = () => Object.values(SCENES).flatMap((scenes) => scenes());
const isGame = ({ screen }: Scene) => 'state' in screen;
const leftOf = (part: Locator) => part.evaluate((one) => one.getBoundingClientRect().left);

async function showIn(app: FakeApp, language: Language, screen: Screen): Promise<void> {
  await app.show(screen, speaking(language));
  await app.page.locator(`html:lang(${language}) main`).waitFor();
}

async function cataloguesRead(page: Page): Promise<string[]> {
  const files = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  return files.flatMap((url) => /assets\/([a-z]{2})-[^/]+\.js$/.exec(url)?.[1] ?? []);
}

async function expectTextToFit({ page }: FakeApp, where: string): Promise<void> {
  expect
    .soft(await page.evaluate(textFaults), `${where}, ${page.viewportSize()?.width} wide`)
    .toEqual([]);
}

/** Checks the scenes that have nothing to open, with no more drawing than they need. */
async function expectScreensToFit(app: FakeApp, scenes: readonly Scene[]): Promise<void> {
  for (const scene of scenes.filter(({ open }) => !open)) {
    // A game would take the one before it for its own past, and announce what had changed.
    if (isGame(scene)) await app.show(home());
    await app.show(scene.screen, scene.rest);
    await expectTextToFit(app, scene.name);
  }
}

test('words 40% longer fit every screen in the smallest window', ({ app }) =>
  PseudoApp.during(app, async (pseudo) => {
    await pseudo.page.setViewportSize(SMALLEST_WINDOW);
    const scenes = everyScene();
    await expectScreensToFit(pseudo, scenes);
    for (const scene of scenes.filter(({ open }) => open)) {
      await showScene(pseudo, scene);
      await expectTextToFit(pseudo, scene.name);
    }
  }));

test('words 40% longer fit every screen on the smallest phone, either way up', ({ phone }) =>
  PseudoApp.during(phone, async (pseudo) => {
    const scenes = everyScene();
    await pseudo.page.setViewportSize({ width: 640, height: 360 });
    await expectScreensToFit(pseudo, scenes.filter(isGame));
    await pseudo.page.setViewportSize({ width: 360, height: 640 });
    await expectScreensToFit(pseudo, scenes);

    await pseudo.show(home());
    await pseudo.show(midBattle(), { webGuest: true });
    for (const button of ['Chat', 'Menu', 'How to play', 'Close', 'Menu', 'Settings']) {
      await pseudo.button(button).tap();
      await expectTextToFit(pseudo, button);
    }
  }));

test('dates, headings and the computer’s name fit where they are longest', async ({ app }) => {
  await app.page.setViewportSize(SMALLEST_WINDOW);
  for (const language of ['pt', 'es', 'ru'] as const) {
    await showIn(app, language, LONG_HISTORY);
    await expectTextToFit(app, language);
  }
  for (const language of ['ru', 'ja'] as const) {
    await showIn(app, language, battle('A1 B1', AGAINST_COMPUTER));
    const cut = await app.page
      .locator('.shot-entry bdi')
      .evaluateAll((names) => names.map((name) => name.scrollWidth > name.clientWidth));
    expect(new Set(cut), language).toEqual(new Set([false]));
  }
});

test('a Chinese headline is not squeezed into a column on a phone', async ({ phone }) => {
  await showIn(phone, 'zh', setup());
  const box = await phone.page.locator('.prompt > strong').boundingBox();
  expect(box?.width).toBeGreaterThan(box?.height ?? Infinity);
});

test('Arabic runs from right to left, but boards and addresses do not', async ({ app }) => {
  const { page } = app;
  await app.show(midBattle(), speaking('ar'));
  const enemy = page.locator('[data-whose=enemy]');
  const [a1, a2] = [enemy.locator('[data-cell="0"]'), enemy.locator('[data-cell="1"]')];
  expect(await leftOf(page.locator('aside'))).toBe(0);
  expect(await leftOf(enemy.locator('.axis-labels-rows'))).toBeLessThan(await leftOf(a1));
  expect(await leftOf(a1)).toBeLessThan(await leftOf(a2));
  await a1.press('ArrowRight');
  await expect(a2).toBeFocused();

  await app.show(hosting(), speaking('ar'));
  await page.locator('.other-ways .disclosure > button').click();
  await expect(page.locator('.best-address label')).toHaveCSS('direction', 'rtl');
  for (const address of ['.best-address input', '.address-list code', '.safety-code']) {
    await expect(page.locator(address).first()).toHaveCSS('direction', 'ltr');
  }
});

test('Settings changes the language at once, and only that catalogue is read', async ({ app }) => {
  const { page } = app;
  await app.show(home(), speaking('ru'));
  await app.button(ru['settings.title']).click();
  await page.getByTestId('language').selectOption('日本語');
  await app.expectIntents({ type: 'prefer', change: { language: 'ja' } });

  await app.show(home(), speaking('ja'));
  await expect(page.getByRole('dialog', { name: ja['settings.title'] })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  expect(await cataloguesRead(page)).toEqual(['ru', 'ja']);
});

test('a guest’s page speaks the phone’s language', async ({ shellBrowser }) => {
  if (!shellBrowser) throw new Error('A phone has a browser');
  const server = await openPageServer(packagePath('dist', 'guest'), 0);
  const page = await shellBrowser.newPage({ locale: 'ar-EG' });
  try {
    await page.goto(server.url);
    await expect(page.getByText(ar['guest.welcome.lead'])).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    expect(await cataloguesRead(page)).toEqual(['ar']);
  } finally {
    await page.close();
    await server.close();
  }
});
