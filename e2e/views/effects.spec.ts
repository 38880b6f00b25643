import type { Page } from '@playwright/test';
import { expect, test } from '../support/fake-app';
import { at, battle, ended, firing, underFire } from './screens/match';

type Canvas = HTMLCanvasElement & { surface: OffscreenCanvas };

/** A canvas shows its surface only at the next real frame, so the tests read the surface itself. */
function keepSurfaces(): void {
  const { prototype } = HTMLCanvasElement;
  const transfer = prototype.transferControlToOffscreen;
  prototype.transferControlToOffscreen = function (this: Canvas) {
    return (this.surface = transfer.call(this));
  };
}

test.beforeEach(({ app }) => app.page.evaluate(keepSurfaces));

const pictureOf = (page: Page) =>
  page.locator('[data-whose=enemy] canvas').evaluate(({ surface }: Canvas) => {
    const pixels = surface.getContext('2d')!.getImageData(0, 0, surface.width, surface.height);
    return new Int32Array(pixels.data.buffer).reduce((hash, pixel) => (hash * 31 + pixel) | 0);
  });

/** Whether the picture over enemy waters changes in the next fifth of a second. */
async function moves(page: Page): Promise<boolean> {
  const before = await pictureOf(page);
  await page.clock.runFor(200);
  return (await pictureOf(page)) !== before;
}

test('a sinking holds nothing back, and a reload does not repeat it', async ({ app }) => {
  const { page } = app;
  const banner = page.getByText('You sank the Destroyer!');
  const sunk = battle('J1 A1 J2 A2');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await app.show(battle('J1 A1'));
  await app.cell('Enemy waters', at('J2')).hover();
  await app.stopClock();
  await app.show(sunk);
  await expect(banner).toBeVisible();
  await expect(app.cell('Enemy waters', at('J2'))).toHaveAccessibleName('J2, sunk Destroyer');
  // This cell is under the banner, which gives way.
  await app.click(at('B5'));
  await expect(banner).toBeHidden();
  await app.expectIntents({ type: 'fire', cell: at('B5') });
  expect(await moves(page)).toBe(true);

  await page.clock.resume();
  await page.reload();
  await page.evaluate(keepSurfaces);
  await app.show(sunk);
  expect(await page.locator('.banner, .sinking').count()).toBe(0);
  expect(await moves(page)).toBe(false);
});

test('a wound smokes only while the player is there', async ({ app }) => {
  const { page } = app;
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await app.show(battle());
  await app.stopClock();
  await app.show(firing('D4'));
  await page.clock.runFor(2000);
  expect(await moves(page)).toBe(true);
  await page.clock.runFor(2000);
  expect(await moves(page)).toBe(false);

  await page.keyboard.press('Shift');
  expect(await moves(page)).toBe(true);
  await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  await page.clock.runFor(50);
  expect(await moves(page)).toBe(false);
});

test('with reduced motion, a still banner and a badge tell of the last ship', async ({ app }) => {
  const { page } = app;
  const banner = page.getByText('You are down to your last ship!', { exact: true });
  const badge = page.getByText('Last ship!', { exact: true });
  const cells = 'J1 J2 F1 F2 F3 H1 H2 H3 D1 D2 D3';
  await app.show(underFire(cells));
  await expect(badge).toBeHidden();
  await app.stopClock();
  const cornered = underFire(`${cells} D4`);
  await app.show(cornered);
  await expect(banner).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

  await page.clock.runFor(3000);
  await expect(banner).toBeHidden();
  await expect(badge).toBeVisible();
  await app.show(ended(cornered));
  await expect(badge).toBeHidden();
});

// One broad selector, such as `html:has()` or `[data-state] *`, is enough to slow every shot.
test('the passing of a turn restyles fewer elements than the boards have cells', async ({
  app,
}) => {
  const shots = ['J6', 'J6', 'J7', 'J7'];
  const show = async (count: number) => {
    await app.show(battle(shots.slice(0, count).join(' ')));
    await app.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
    );
  };
  await show(2);
  await expect(app.page.locator('[data-held]')).toHaveCount(0);
  const devTools = await app.page.context().newCDPSession(app.page);
  const restyled: number[] = [];
  devTools.on('Tracing.dataCollected', ({ value }) => {
    for (const { name, args } of value as { name?: string; args?: { elementCount: number } }[]) {
      if (name === 'UpdateLayoutTree' && args) restyled.push(args.elementCount);
    }
  });
  await devTools.send('Tracing.start', { categories: 'devtools.timeline' });
  await show(3);
  await show(4);
  const traced = new Promise((done) => devTools.once('Tracing.tracingComplete', done));
  await devTools.send('Tracing.end');
  await traced;
  expect(Math.max(...restyled)).toBeGreaterThan(0);
  expect(Math.max(...restyled)).toBeLessThan(200);
});
