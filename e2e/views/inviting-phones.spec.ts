import { sentence } from '../../src/game/sentence';
import { SMALLEST_WINDOW } from '../support/a11y-check';
import { expect, test } from '../support/fake-app';
import { scan } from '../support/scan';
import { AWAY, midBattle } from './screens/match';
import { lobby } from './screens/melee';
import { ROOM_LINK, WIFI_LINK, hosting, invitation, withPhones } from './screens/menus';
import { RACING } from './screens/race';

test('each link can be scanned in the smallest window, in both themes', async ({ app }) => {
  const { page } = app;
  await page.setViewportSize(SMALLEST_WINDOW);
  await app.show(hosting());
  await app.button('Invite a phone').click();
  await app.expectIntents({ type: 'invite-phone' });

  await app.show({ ...hosting(), invitation: withPhones({ links: [ROOM_LINK, WIFI_LINK] }) });
  await expect(page.getByRole('dialog')).toContainText('can be anywhere');
  expect(await scan(page)).toBe(ROOM_LINK.address);

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.getByRole('radio', { name: 'Wi-Fi' }).check();
  await expect(page.getByRole('dialog')).toContainText('same Wi-Fi');
  await expect(page.getByRole('dialog')).toContainText(WIFI_LINK.address);
  expect(await scan(page)).toBe(WIFI_LINK.address);
});

test('a port that will not open is explained, and can be tried again', async ({ app }) => {
  const error = sentence('address.port-range');
  await app.show({ ...hosting(), invitation: withPhones({ status: 'failed', error, links: [] }) });
  await app.button('Invite a phone').click();
  await expect(app.alert).toHaveText(/cannot be let in.*out of range/);
  await app.button('Try again').click();
  await app.expectIntents({ type: 'invite-phone' }, { type: 'invite-phone' });
});

test('the code stays in sight while the players arrive', async ({ app }) => {
  const here = app.page.getByRole('dialog').getByRole('list', { name: 'here' });
  await app.page.setViewportSize(SMALLEST_WINDOW);
  await app.show(lobby(1, { invitation: withPhones() }));
  await app.button('Invite a phone').click();
  await expect(here).toHaveText('Ada');

  await app.show(lobby(6, { invitation: withPhones() }));
  await expect(here.getByRole('listitem')).toHaveCount(6);
  await expect(here).toBeInViewport({ ratio: 1 });
  await expect(app.page.getByRole('img', { name: 'QR code' })).toBeInViewport({ ratio: 1 });
});

test('the code can be shown again in the middle of a game', async ({ app }) => {
  const code = app.page.getByRole('img', { name: 'QR code' });
  const cutOff = (invitation: ReturnType<typeof withPhones>) =>
    midBattle({ link: { status: 'reconnecting', invitation }, wait: AWAY });
  await app.show(cutOff(invitation()));
  await expect(app.region('Connection')).toBeVisible();
  await expect(app.button('Show the code again')).toBeHidden();

  await app.show(cutOff(withPhones()));
  await app.button('Show the code again').click();
  await expect(code).toBeVisible();
  await app.show(midBattle());
  await expect(code).toBeHidden();

  await app.show({ ...RACING, invitation: withPhones() });
  await app.button('Invite').click();
  await app.button('Invite a phone').click();
  await expect(code).toBeVisible();
  await app.page.keyboard.press('Escape');
  await expect(app.button('Invite a phone')).toBeFocused();
});
