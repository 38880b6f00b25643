import type { Page } from '@playwright/test';
import type { PlayerPage } from './support/player-page';
import { begin, expect, test } from './support/match';
import { enter, hostRace, shoot } from './support/race';

/** The page's notifications stay real, and are listed in `notified` as well. */
async function listNotifications({ page, window: { electron } }: PlayerPage) {
  if (!electron) await page.context().grantPermissions(['notifications']);
  await page.evaluate(() => {
    self.notified = [];
    self.Notification = class extends Notification {
      constructor(...args) {
        super(...args);
        self.notified.push(this);
      }
    };
  });
  return () => page.evaluate(() => self.notified.map(({ title }) => title));
}

/**
 * Playwright tells every page that it has the focus, and a test display has no window manager to
 * minimise with. So the page is told here what a minimised one would be.
 */
async function minimise(page: Page): Promise<() => Promise<void>> {
  await page.evaluate(() => void (document.hasFocus = () => false));
  return () =>
    page.evaluate(() => {
      delete document.hasFocus;
      dispatchEvent(new FocusEvent('focus'));
    });
}

test('Your turn comes while minimised: one alert', async ({ openPlayer }) => {
  const [host, guest] = await Promise.all([openPlayer('Ada'), openPlayer('<b>Grace</b>')]);
  const notified = await listNotifications(host);
  await host.page.getByRole('combobox', { name: 'Rules' }).selectOption('streak');
  const address = await host.host();

  await test.step('a guest arrives', async () => {
    const restore = await minimise(host.page);
    await guest.join(address);
    await expect(host.page).toHaveTitle('● Guest arrived – Battleship');
    await restore();
    await expect(host.page).toHaveTitle('Battleship');
    await begin(host, guest);
    expect(await notified()).toEqual(['<b>Grace</b> has joined your game']);
  });

  const [water, ships] = [await guest.waterCells(), await guest.shipCells()];
  await host.click(water[0]);
  await guest.reaches('Attacking');
  const [miss] = await host.waterCells();
  await minimise(host.page);
  await guest.click(miss);
  await expect(host.page).toHaveTitle('● Your turn – Battleship');

  const { electron } = host.window;
  if (electron) {
    const frame = await electron.browserWindow(host.page);
    expect(await frame.evaluate((window) => window.getTitle())).toContain('Your turn');
    await frame.evaluate((window) => window.hide());
    await host.page.evaluate(() => self.notified.at(-1).dispatchEvent(new Event('click')));
    await expect.poll(() => frame.evaluate((window) => window.isVisible())).toBe(true);
  }

  await host.click(ships[0]);
  await expect(host.cell('Enemy waters', ships[0])).toHaveAccessibleName(/hit/);
  await host.reaches('Attacking');
  await host.click(water[1]);
  await host.reaches('Waiting');
  await expect(host.page).toHaveTitle('Battleship');
  expect((await notified()).slice(1)).toEqual(['Your turn against <b>Grace</b>']);
});

test('a round starts while minimised: one alert', async ({ openPlayer }) => {
  const [host, guest] = await Promise.all([openPlayer('Ada'), openPlayer('Grace')]);
  const notified = await listNotifications(guest);
  await enter(guest, await hostRace(host));
  await minimise(guest.page);
  await host.button('Start').click();
  await expect(guest.page).toHaveTitle('● Round starting – Battleship');
  await guest.reaches('Aiming');
  await shoot(guest, 0);
  expect(await notified()).toEqual(['Round 1 of the race is starting']);
});

test('sounds start when on and not when muted, and audio rests between', async ({ solo }) => {
  const { page } = solo;
  await page.evaluate(() => {
    self.tones = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      self.tones.push(this);
      start.call(this, time);
    };
  });
  const tones = () => page.evaluate(() => self.tones.length);
  const audio = () => page.evaluate(() => self.tones[0]?.context.state);

  await solo.button('Mute').click();
  await solo.button('Ready').click();
  await solo.reaches('Attacking');
  await solo.click(0);
  await expect(solo.log).toHaveCount(2);
  await solo.button('Mute').click();
  await expect(solo.button('Mute')).toHaveAttribute('aria-pressed', 'false');
  expect(await tones()).toBe(0);

  await solo.click(1);
  await expect.poll(audio).toBe('running');
  await expect.poll(audio).toBe('suspended');
});
