import type { Page } from '@playwright/test';
import { sentence } from '../../src/game/sentence';
import type { PlayerShotsView } from '../../src/machine/api/history-view';
import { SMALLEST_WINDOW } from '../support/a11y-check';
import { expect, test } from '../support/fake-app';
import { SCENES, showScene } from './screens/catalogue';
import { review, reviewOfMelee } from './screens/history';
import { AGAINST_COMPUTER, AWAY, battle, ended, setup } from './screens/match';
import { CROWDED_NETWORK, home, hosting } from './screens/menus';
import { LOBBY } from './screens/race';

const CONTROLS = 'button, input, [role=grid], [role=status], [role=log], h1, h2';

/** Expects each match of the selector to be wholly in sight, with nothing scrolled. */
async function expectInSight(page: Page, selector: string): Promise<void> {
  const outOfSight = () =>
    page.locator(selector).evaluateAll(async (parts) => {
      if (parts.length === 0) return ['Nothing matches'];
      const entries = await new Promise<IntersectionObserverEntry[]>((resolve) => {
        const observer = new IntersectionObserver(resolve);
        for (const part of parts) observer.observe(part);
      });
      return entries
        .filter(({ intersectionRatio }) => intersectionRatio < 0.99)
        .map(({ target }) => target.outerHTML.slice(0, 120));
    });
  await expect.poll(outOfSight).toEqual([]);
}

async function expectToFit(page: Page): Promise<void> {
  expect(await page.locator(CONTROLS).count()).toBeGreaterThan(3);
  await expectInSight(page, CONTROLS);
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect(overflow).toEqual([0, 0]);
}

const scrollingOf = (page: Page, selector: string) =>
  page
    .locator(selector)
    .evaluateAll((parts) =>
      parts
        .filter((part) => part.scrollHeight > part.clientHeight)
        .map((part) => part.outerHTML.slice(0, 120)),
    );

const animationsOn = (page: Page) => page.evaluate(() => document.getAnimations().length);

test.describe('in the smallest window', () => {
  test.beforeEach(({ app }) => app.page.setViewportSize(SMALLEST_WINDOW));

  test('the menus and Setup fit', async ({ app }) => {
    const warned = setup({
      number: 2,
      savedFleet: { seen: true, saved: { placed: true, seen: true } },
    });
    for (const screen of [
      home(),
      home({}, {}, {}, {}),
      hosting(),
      setup(AGAINST_COMPUTER),
      warned,
    ]) {
      await app.show(screen, { name: 'W'.repeat(24) });
      await expectToFit(app.page);
    }
  });

  test('a battle fits, stays put as it ends, and grows with the window', async ({ app }) => {
    const width = async () => (await app.grid('Enemy waters').boundingBox())?.width ?? 0;
    const match = battle('', AGAINST_COMPUTER);
    await app.show(match);
    await expectToFit(app.page);
    const small = await width();
    expect(small / 10).toBeGreaterThanOrEqual(24);

    const leave = await app.button('Leave').boundingBox();
    await app.show(ended(match, { result: 'lose' }));
    await expect(app.result).toContainText('Computer wins');
    await expectToFit(app.page);
    expect(await width()).toBe(small);
    expect(await app.button('Leave').boundingBox()).toEqual(leave);

    await app.page.setViewportSize({ width: 1800, height: 1000 });
    await expect.poll(width).toBeGreaterThan(small * 1.8);
    await expectToFit(app.page);
  });

  test('rooms, lobbies and routers keep their news in sight', async ({ app }) => {
    for (const scene of [...SCENES['with a server'](), ...SCENES['behind a router']()]) {
      await test.step(scene.name, async () => {
        await showScene(app, scene);
        await expect(app.page.getByText(scene.sign).first()).toBeInViewport({ ratio: 0.99 });
        if (scene.screen.kind === 'match' || scene.screen.kind === 'race') return;
        await expectInSight(app.page, '.menu-aside > *, .progress');
      });
    }
  });

  test('the chat box stays in sight under more cards than fit', async ({ app }) => {
    const error = sentence('outage.host-away');
    const link = { status: 'reconnecting', address: '192.0.2.7', error } as const;
    await app.show(battle('A1', { seat: 'guest', link, wait: { ...AWAY, secondsLeft: 0 } }));
    const side = app.page.getByRole('complementary');
    expect(await side.evaluate((part) => part.scrollHeight > part.clientHeight)).toBe(true);
    await expectInSight(app.page, '.message-box input');

    await app.button('Try this address').click();
    await app.expectIntents({ type: 'redial', address: link.address });
    await expectInSight(app.page, '.message-box input');
  });

  test('a full list of nearby games stays below the tools', async ({ app }) => {
    await app.show(CROWDED_NETWORK);
    const list = app.region('Nearby games');
    await expect(list.getByRole('listitem')).toHaveCount(24);
    await expect(list).toBeInViewport({ ratio: 1 });
    const tools = await app.region('Tools').evaluate((bar) => bar.getBoundingClientRect().bottom);
    expect((await list.boundingBox())?.y).toBeGreaterThanOrEqual(tools);
  });

  test('a race fits eight racers', async ({ app }) => {
    for (const scene of SCENES['in a race']()) {
      await showScene(app, scene);
      await expect(app.prompt).toContainText(scene.sign);
      const parts = 'html, .race-panel, .racer-table, [aria-label=Prompt] p';
      expect.soft(await scrollingOf(app.page, parts), scene.name).toEqual([]);
    }
  });

  test('a melee fits six players', async ({ app }) => {
    for (const scene of SCENES['in a melee']()) {
      await showScene(app, scene);
      await expectInSight(app.page, 'main :is(button, [role=grid]), table, .message-box input');
      const parts = 'html, .melee-lobby, [aria-label=Prompt] p';
      expect.soft(await scrollingOf(app.page, parts), scene.name).toEqual([]);
    }
  });

  test('the review of a melee fits six boards', async ({ app }) => {
    await app.show(reviewOfMelee());
    await expectToFit(app.page);
    await expectInSight(app.page, '.melee-review-boards li');
  });

  test('a review fits, and nothing moves as its ratings arrive', async ({ app }) => {
    const { page } = app;
    const rated = review();
    const unrated = (player: PlayerShotsView) => ({
      ...player,
      ...{ rated: [], heat: [], rating: undefined, score: undefined, fleetGrade: undefined },
    });
    const boxes = () =>
      page
        .locator('[role=grid], [role=img], section, input')
        .evaluateAll((parts) => parts.map((part) => JSON.stringify(part.getBoundingClientRect())));
    await page.emulateMedia({ reducedMotion: 'no-preference' });

    await app.show({ ...rated, me: unrated(rated.me), opponent: unrated(rated.opponent) });
    await expect(app.region('Luck')).toContainText('Being worked out.');
    await page.evaluate(() => document.fonts.ready);
    const before = await boxes();

    await app.show(rated);
    await expect(app.region('Luck')).not.toContainText('Being worked out.');
    expect(await boxes()).toEqual(before);
    await expectInSight(page, 'button, input, section');
    await expect.poll(() => animationsOn(page)).toBe(0);
  });
});

test('on a phone, ship names stand apart and a race can be started', async ({ app }) => {
  const { page } = app;
  // What a browser's own bars leave of the screen.
  await page.setViewportSize({ width: 390, height: 664 });
  await app.show(battle());
  const gaps = await page.locator('[data-whose=enemy] .fleet-status li').evaluateAll((ships) => {
    const boxes = ships.map((ship) => ship.getBoundingClientRect());
    return boxes.slice(1).map(({ left }, index) => left - (boxes[index]?.right ?? NaN));
  });
  expect(gaps.map((gap) => gap >= 5)).toEqual([true, true, true, true]);

  await app.show(LOBBY);
  await expect(app.button('Start')).toBeInViewport({ ratio: 1 });
});

test('the review of an opened file fits with the longest names', async ({ app }) => {
  const { page } = app;
  const { me, opponent, ...game } = review();
  const [owner, other] = ['W'.repeat(24), 'M'.repeat(24)];
  await page.setViewportSize({ width: 960, height: 640 });
  const players = { me: { ...me, name: owner }, opponent: { ...opponent, name: other } };
  await app.show({ ...game, ...players, id: undefined });

  await app.button(`${other}’s shots`).click();
  await expectInSight(page, 'button, input, section, h2');
  const spills = (key: Element) => key.scrollWidth > key.clientWidth;
  expect(await page.locator('.course-chart-keys').evaluate(spills)).toBe(false);
});

test('nothing animates while idle, or at all with reduced motion', async ({ app }) => {
  const { page } = app;
  const motion = page.locator('html');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await app.show(battle('', AGAINST_COMPUTER));
  await expect(motion).toHaveAttribute('data-motion', 'full');
  await app.show(battle('A1 B1', AGAINST_COMPUTER));
  await expect.poll(() => animationsOn(page)).toBe(0);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(motion).toHaveAttribute('data-motion', 'reduced');
  await app.show(battle('A1 B1 B1', AGAINST_COMPUTER));
  expect(await animationsOn(page)).toBe(0);
});
