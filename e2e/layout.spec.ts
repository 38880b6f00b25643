import type { Locator } from '@playwright/test';
import type { PlayerPage } from './support/player-page';
import { expect, test } from './support/match';

async function expectToFit({ page }: PlayerPage): Promise<void> {
  const parts = page.locator('button, input, [role=grid], [role=status], [role=log], h1, h2');
  expect(await parts.count()).toBeGreaterThan(3);
  for (const part of await parts.all()) await expect(part).toBeInViewport({ ratio: 0.99 });
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect(overflow).toEqual([0, 0]);
}

const widthOf = async (grid: Locator) => (await grid.boundingBox())?.width ?? 0;

test('every screen fits the smallest window, and the boards grow', async ({ openPlayer }) => {
  const player = await openPlayer('W'.repeat(24));
  const { page } = player;
  await page.setViewportSize({ width: 900, height: 600 });
  await expectToFit(player);

  await player.host();
  await expectToFit(player);
  await player.button('Cancel').click();

  await player.button('Play the computer').click();
  await expect(player.button('Ready')).toBeVisible();
  await expectToFit(player);

  await player.button('Ready').click();
  await player.reaches('Attacking');
  await expectToFit(player);
  const small = await widthOf(player.grid('Enemy waters'));
  expect(small / 10).toBeGreaterThanOrEqual(24);

  const leave = await player.button('Leave').boundingBox();
  await player.resign();
  await expect(player.summary).toContainText('Verified');
  await expectToFit(player);
  expect(await widthOf(player.grid('Enemy waters'))).toBe(small);
  expect(await player.button('Leave').boundingBox()).toEqual(leave);

  await page.setViewportSize({ width: 1800, height: 1000 });
  await expect.poll(() => widthOf(player.grid('Enemy waters'))).toBeGreaterThan(small * 1.8);
  await expectToFit(player);
});

test('several saved games fit the smallest window', async ({ openPlayer }) => {
  const player = await openPlayer('Ada');
  await player.page.setViewportSize({ width: 900, height: 600 });
  for (let saved = 1; saved <= 4; saved++) {
    for (const name of ['Play the computer', 'Ready', 'Leave', 'Keep for later']) {
      await player.button(name).click();
    }
    await expect(player.button('Resume')).toHaveCount(saved);
  }
  await expectToFit(player);
});

test('nothing animates while idle, or at all with reduced motion', async ({ solo }) => {
  const running = () => solo.page.evaluate(() => document.getAnimations().length);
  await solo.button('Ready').click();
  await solo.reaches('Attacking');
  await solo.click(0);
  await expect(solo.log).toHaveCount(2);
  await expect.poll(running).toBe(0);

  await solo.page.emulateMedia({ reducedMotion: 'reduce' });
  await solo.click(1);
  await expect(solo.cell('Enemy waters', 1)).not.toHaveAccessibleName(/unexplored/);
  expect(await running()).toBe(0);
});
