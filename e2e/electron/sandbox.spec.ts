import { expect, test } from '../support/windows';

test('the window gives its page the bridge and nothing else', async ({ openWindow }) => {
  const { page, electron, errors } = await openWindow();
  await expect(page.getByRole('button', { name: 'Host a game' })).toBeVisible();

  await test.step('no Node', async () => {
    const preferences = await electron.evaluate(({ webContents }) =>
      webContents.getAllWebContents()[0].getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true });
    expect(
      await page.evaluate('[typeof require, typeof process, Object.keys(battleship)]'),
    ).toEqual([
      'undefined',
      'undefined',
      ['subscribe', 'send', 'raise', 'flash', 'onSettingsRequest'],
    ]);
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

test('it hears Intents from its own page only', async ({ openWindow }) => {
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
