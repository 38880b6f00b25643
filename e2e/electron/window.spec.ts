import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minimise, watchNotifications } from '../support/notifications';
import { PlayerPage } from '../support/player-page';
import { expect, test } from '../support/match';
import type { AppWindow } from '../support/windows';

const innerSize = ({ page }: AppWindow) => page.evaluate(() => [innerWidth, innerHeight]);

const frameOf = ({ electron }: AppWindow) =>
  electron.evaluate(({ nativeTheme, BrowserWindow }) => [
    nativeTheme.themeSource,
    BrowserWindow.getAllWindows()[0].getBackgroundColor(),
  ]);

async function chooseTheme({ page }: AppWindow, name: string): Promise<void> {
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('radiogroup', { name: 'Theme' }).getByRole('radio', { name }).check();
}

test('the window keeps its size and its theme from one run to the next', async ({ openWindow }) => {
  const first = await openWindow();
  await chooseTheme(first, 'Dark');
  await first.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].setContentSize(960, 640),
  );
  await expect.poll(() => innerSize(first)).toEqual([960, 640]);

  const second = await first.reopen();
  await expect.poll(() => innerSize(second)).toEqual([960, 640]);
  expect(await frameOf(second)).toEqual(['dark', '#081521']);
  await chooseTheme(second, 'Light');
  await expect.poll(() => frameOf(second)).toEqual(['light', '#E9F0F5']);

  await second.close();
  const stored = JSON.parse(readFileSync(join(second.profile, 'settings.json'), 'utf8'));
  expect(stored.window).toEqual({ width: 960, height: 640, maximized: false });
});

test("a second copy says so, and keeps Chromium's data in its own profile", async ({
  openWindow,
}) => {
  const { profile } = await openWindow();
  const { electron, page } = await openWindow({ profile });
  await expect(page.getByRole('heading', { name: 'Battleship is open twice' })).toBeVisible();
  const storage = await electron.evaluate(({ session }) => session.defaultSession.storagePath);
  expect(storage).toBe(join(profile, 'player-2', 'electron'));
});

test('an alert marks and flashes the frame, and a click on it brings the window back', async ({
  openWindow,
  openBot,
}) => {
  const host = new PlayerPage(await openWindow({ args: ['--port', '0'] }));
  const { page, electron } = host.window;
  const frame = await electron.browserWindow(page);
  const notifications = await watchNotifications(page);
  const address = await host.host();
  const restore = await minimise(page);
  // Electron cannot be asked whether a window is flashing, so the calls are noted on their way.
  const flashes = await frame.evaluateHandle((window) => {
    const [calls, flashFrame] = [[], window.flashFrame.bind(window)];
    window.flashFrame = (on) => (calls.push(on), flashFrame(on));
    return calls;
  });
  const isFlashing = () => flashes.evaluate((calls) => calls.at(-1));

  openBot(['--join', address, '--name', 'Grace']);
  await expect.poll(notifications.titles).toEqual(['Grace has joined your game']);
  await expect.poll(() => frame.evaluate((window) => window.getTitle())).toContain('Guest arrived');
  await expect.poll(isFlashing).toBe(true);

  await frame.evaluate((window) => window.hide());
  await notifications.clickLatest();
  await expect.poll(() => frame.evaluate((window) => window.isVisible())).toBe(true);
  await restore();
  await expect.poll(isFlashing).toBe(false);
});
