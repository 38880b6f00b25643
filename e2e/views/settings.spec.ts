import { DEFAULT_PREFERENCES, type Preferences } from '../../src/machine/api/preferences';
import { expect, test } from '../support/fake-app';
import { home } from './screens/menus';

const DARK = 'rgb(8, 21, 33)';
const LIGHT = 'rgb(233, 240, 245)';

test('a chosen theme or motion overrides the system’s', async ({ app }) => {
  const { page } = app;
  const body = page.locator('body');
  const prefer = (change: Partial<Preferences>) =>
    app.show(home(), { preferences: { ...DEFAULT_PREFERENCES, ...change } });

  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await prefer({});
  await expect(body).toHaveCSS('background-color', DARK);
  await prefer({ theme: 'light' });
  await expect(body).toHaveCSS('background-color', LIGHT);

  await page.emulateMedia({ colorScheme: 'light' });
  await prefer({ theme: 'dark', motion: 'full' });
  await expect(body).toHaveCSS('background-color', DARK);
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'full');
});

test('a saved fleet is shown, and can be forgotten', async ({ app }) => {
  const fleet = 'A1h C3v J6h E9v G1h';
  const sheet = app.page.getByRole('dialog', { name: 'Settings' });
  await app.show(home(), { savedFleets: [fleet] });
  await app.button('Settings').click();
  await expect(sheet.getByRole('img', { name: fleet })).toBeVisible();

  await app.button('Forget').click();
  await app.expectIntents({ type: 'forget-fleet', fleet });
  await app.show(home());
  await expect(sheet).toContainText('None yet');
});
