import type { MenuItem } from 'electron';
import de from '../../locales/de.json' with { type: 'json' };
import ja from '../../locales/ja.json' with { type: 'json' };
import { expect, test } from '../support/windows';

test('the menu leaves bare keys to the game', async ({ openWindow }) => {
  const { electron } = await openWindow();
  const items = await electron.evaluate(({ Menu }) => {
    const flatten = (item: MenuItem): MenuItem[] => item.submenu?.items.flatMap(flatten) ?? [item];
    return Menu.getApplicationMenu()
      .items.flatMap(flatten)
      .map((item) => ({ role: item.role, key: item.accelerator }));
  });
  expect(items.map((item) => item.role)).toEqual(
    expect.arrayContaining(['copy', 'paste', 'zoomin', 'zoomout', 'togglefullscreen', 'about']),
  );
  expect(items.filter(({ key }) => key && !/(Control|Ctrl|Command|Alt)\+|^F\d/.test(key))).toEqual(
    [],
  );
});

test('the menu opens Settings, and zooms to 200%', async ({ openWindow }) => {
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

test('the window and its menu follow the system’s language, and then Settings', async ({
  openWindow,
}) => {
  test.skip(process.platform !== 'linux', 'Only Linux takes its language from the environment');
  const { page, electron } = await openWindow({ env: { LANGUAGE: 'de_AT' } });
  const firstMenu = () => electron.evaluate(({ Menu }) => Menu.getApplicationMenu().items[0].label);
  await expect(page).toHaveTitle(de['app.name']);
  expect(await firstMenu()).toBe(de['menu.game']);

  await page.getByRole('button', { name: de['settings.title'] }).click();
  await page.getByTestId('language').selectOption('ja');
  await expect(page).toHaveTitle(ja['app.name']);
  await expect.poll(firstMenu).toBe(ja['menu.game']);
});
