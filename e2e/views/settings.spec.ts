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

test('the expert is made to forget only after a question, and not on a guest’s page', async ({
  app,
}) => {
  const sheet = app.page.getByRole('dialog', { name: 'Settings' });
  await app.show(home());
  await app.button('Settings').click();
  await app.button('Make it forget').click();
  await app.page.keyboard.press('Escape');
  await expect(app.button('Make it forget')).toBeFocused();

  await app.button('Make it forget').click();
  await app.button('Yes, forget').click();
  await app.expectIntents({ type: 'forget-games' });
  await expect(sheet).not.toContainText('has forgotten');
  await app.show(home(), { gamesForgotten: true });
  await expect(sheet).toContainText('has forgotten');

  await app.show(home(), { webGuest: true });
  await expect(sheet).not.toContainText('expert');
});
