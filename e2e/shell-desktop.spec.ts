import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MenuItem } from 'electron';
import { expect, test, type AppWindow } from './support/windows';

const innerSize = ({ page }: AppWindow) => page.evaluate(() => [innerWidth, innerHeight]);

test.describe('the desktop window', { tag: '@electron' }, () => {
  test('gives its page the bridge and nothing else', async ({ openWindow }) => {
    const { page, electron, errors } = await openWindow();
    await expect(page.getByRole('button', { name: 'Host a game' })).toBeVisible();

    await test.step('no Node', async () => {
      const preferences = await electron.evaluate(({ webContents }) =>
        webContents.getAllWebContents()[0].getLastWebPreferences(),
      );
      expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true });
      expect(
        await page.evaluate('[typeof require, typeof process, Object.keys(battleship)]'),
      ).toEqual(['undefined', 'undefined', ['subscribe', 'send', 'raise', 'onSettingsRequest']]);
    });

    await test.step('no permission but to notify and to write to the clipboard', async () => {
      await page.evaluate(() => navigator.clipboard.writeText('copied'));
      expect(await electron.evaluate(({ clipboard }) => clipboard.readText())).toBe('copied');
      await expect(page.evaluate(() => navigator.clipboard.readText())).rejects.toThrow('denied');
      expect(await page.evaluate(() => Notification.requestPermission())).toBe('granted');
      const located = await page.evaluate(() =>
        navigator.permissions.query({ name: 'geolocation' }).then(({ state }) => state),
      );
      expect(located).toBe('denied');
    });

    await test.step('no inline script', async () => {
      const ran = await page.evaluate(() => {
        const script = Object.assign(document.createElement('script'), { text: 'self.ran = 1' });
        document.head.append(script);
        return 'ran' in self;
      });
      expect(ran).toBe(false);
      await expect.poll(() => errors.splice(0).join()).toContain('inline script');
    });

    await test.step('no other window and no other page', async () => {
      expect(await page.evaluate(() => window.open('about:blank') === null)).toBe(true);
      const prevented = await electron.evaluate(({ webContents }) => {
        const [contents] = webContents.getAllWebContents();
        return new Promise((resolve) => {
          contents.once('will-navigate', (event) => resolve(event.defaultPrevented));
          void contents.executeJavaScript('location.href = "./elsewhere.html"');
        });
      });
      expect(prevented).toBe(true);
    });
  });

  test('hears Intents from its own page only', async ({ openWindow }) => {
    const { page, electron } = await openWindow({ args: ['--name', 'Ada'] });
    await expect(page.getByRole('textbox', { name: 'Your name' })).toHaveValue('Ada');
    await electron.evaluate(async ({ app, BrowserWindow, ipcMain }) => {
      const preload = `${app.getAppPath()}/dist/main/preload.cjs`;
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadURL('about:blank');
      const arrived = new Promise((resolve) => ipcMain.once('intent', resolve));
      await other.webContents.executeJavaScript('battleship.send({ type: "open-join" })');
      await arrived;
    });
    const view = await page.evaluate('new Promise((resolve) => battleship.subscribe(resolve))');
    expect(view).toMatchObject({ screen: { kind: 'home' } });
  });

  test('has a menu that leaves bare keys to the game', async ({ openWindow }) => {
    const { electron } = await openWindow();
    const items = await electron.evaluate(({ Menu }) => {
      const flatten = (item: MenuItem): MenuItem[] =>
        item.submenu?.items.flatMap(flatten) ?? [item];
      return Menu.getApplicationMenu()
        .items.flatMap(flatten)
        .map((item) => ({ role: item.role, key: item.accelerator }));
    });
    expect(items.map((item) => item.role)).toEqual(
      expect.arrayContaining(['copy', 'paste', 'zoomin', 'zoomout', 'togglefullscreen', 'about']),
    );
    expect(
      items.filter(({ key }) => key && !/(Control|Ctrl|Command|Alt)\+|^F\d/.test(key)),
    ).toEqual([]);
  });

  test('opens Settings and zooms to 200% from its menu', async ({ openWindow }) => {
    const { page, electron } = await openWindow();
    const choose = (label: string) =>
      electron.evaluate(({ Menu, BrowserWindow }, label) => {
        const [window] = BrowserWindow.getAllWindows();
        const items = Menu.getApplicationMenu().items.flatMap((menu) => menu.submenu.items);
        items.find((item) => item.label === label).click({}, window, window.webContents);
        return window.webContents.getZoomFactor();
      }, label);
    await expect(page.getByRole('button', { name: 'Settings' })).toBeVisible();
    await choose('Settings…');
    await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();

    for (let step = 0; step < 8; step++) await choose('Zoom In');
    expect(await choose('Zoom In')).toBeGreaterThan(2);
    expect(await choose('Zoom Out')).toBeCloseTo(2.07);
    expect(await choose('Actual Size')).toBe(1);
  });

  test('keeps its size from one run to the next', async ({ openWindow }) => {
    const first = await openWindow();
    await first.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].setContentSize(960, 640),
    );
    await expect.poll(() => innerSize(first)).toEqual([960, 640]);

    const second = await first.reopen();
    await expect.poll(() => innerSize(second)).toEqual([960, 640]);
    await second.close();
    const stored = JSON.parse(readFileSync(join(second.profile, 'settings.json'), 'utf8'));
    expect(stored.window).toEqual({ width: 960, height: 640, maximized: false });
  });

  test("keeps Chromium's data inside the profile that it took", async ({ openWindow }) => {
    const { profile } = await openWindow();
    const { electron } = await openWindow({ profile });
    const storage = await electron.evaluate(({ session }) => session.defaultSession.storagePath);
    expect(storage).toBe(join(profile, 'player-2', 'electron'));
  });
});
