import type { Locator } from '@playwright/test';
import type { Captain } from './support/player-page';
import { expect, test } from './support/match';

async function expectToFit({ page }: Captain): Promise<void> {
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

test('every screen fits the smallest window, and the boards grow', async ({ openCaptain }) => {
  const captain = await openCaptain('W'.repeat(24));
  const { page } = captain;
  await page.setViewportSize({ width: 900, height: 600 });
  await expectToFit(captain);

  await captain.host();
  await expectToFit(captain);
  await captain.button('Cancel').click();

  await captain.button('Play the computer').click();
  await expect(captain.button('Ready')).toBeVisible();
  await expectToFit(captain);

  await captain.button('Ready').click();
  await captain.reaches('Attacking');
  await expectToFit(captain);
  const small = await widthOf(captain.grid('Enemy waters'));
  expect(small / 10).toBeGreaterThanOrEqual(24);

  const leave = await captain.button('Leave').boundingBox();
  await captain.resign();
  await expect(captain.summary).toContainText('Verified');
  await expectToFit(captain);
  expect(await widthOf(captain.grid('Enemy waters'))).toBe(small);
  expect(await captain.button('Leave').boundingBox()).toEqual(leave);

  await page.setViewportSize({ width: 1800, height: 1000 });
  await expect.poll(() => widthOf(captain.grid('Enemy waters'))).toBeGreaterThan(small * 1.8);
  await expectToFit(captain);
});

test('several saved games fit the smallest window', async ({ openCaptain }) => {
  const captain = await openCaptain('Ada');
  await captain.page.setViewportSize({ width: 900, height: 600 });
  for (let saved = 1; saved <= 4; saved++) {
    for (const name of ['Play the computer', 'Ready', 'Leave', 'Keep for later']) {
      await captain.button(name).click();
    }
    await expect(captain.button('Resume')).toHaveCount(saved);
  }
  await expectToFit(captain);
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
