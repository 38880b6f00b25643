import { sentence } from '../../src/game/sentence';
import { DEFAULT_PREFERENCES } from '../../src/machine/api/preferences';
import { expect, test } from '../support/fake-app';
import {
  DIRECT_ADDRESS,
  INVITE,
  LOST_ROOM,
  MAPPED,
  OPEN_ROOM,
  PUBLIC_ADDRESS,
  ROOM_ADDRESS,
  SERVER,
  SHARED_ADDRESS,
  hosting,
  refusedRoom,
} from './screens/menus';
import { noticeOf } from './screens/notice';

test('only the address shows at first, and copying the invite is confirmed for a moment', async ({
  app,
}) => {
  const { page } = app;
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.show(hosting());
  await expect(page.getByRole('button', { name: 'Copy' })).toHaveCount(1);
  await expect(page.getByText('Safety code')).toBeHidden();
  await app.button('More ways to invite').click();
  await app.stopClock();
  await page.getByRole('button', { name: 'Copy Invite' }).click();
  await expect(page.getByRole('button', { name: 'Copied Invite' })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(INVITE);

  await page.clock.runFor(2000);
  await expect(page.getByRole('button', { name: 'Copy Invite' })).toBeVisible();
});

test('a refused room is explained once, beside what was typed', async ({ app }) => {
  const field = app.textbox('Server address');
  await app.show(hosting(), { preferences: { ...DEFAULT_PREFERENCES, server: 'example.org' } });
  await app.button('Through a server').click();
  await expect(field).toHaveValue('example.org');
  await field.fill(' typed ');
  await app.button('Open room').click();
  await app.expectIntents({ type: 'open-room', server: ' typed ', listed: false });

  for (const [reason, screen, rest] of [
    ['out of range', hosting(), noticeOf(sentence('address.port-range'), 'server')],
    [`No server is running at ${SERVER}`, hosting(refusedRoom('absent'))],
    ['no answer', hosting(refusedRoom('silent'))],
    ['The server is full', hosting(refusedRoom('server-full'))],
  ] as const) {
    await app.show(screen, rest);
    await expect(app.region('Through a server').getByRole('alert')).toContainText(reason);
    await expect(app.alert).toHaveCount(1);
    await expect(field).toHaveValue(' typed ');
    await expect(app.textbox('Your address')).toHaveValue(DIRECT_ADDRESS);
  }
});

test('a room that is slow to open can be given up', async ({ app }) => {
  await app.show(hosting());
  await app.button('Through a server').click();
  await app.textbox('Server address').fill(SERVER);
  await app.button('Open room').click();
  await app.expectIntents({ type: 'open-room', server: SERVER, listed: false });

  await app.show(hosting({ server: SERVER, listed: false, status: 'opening' }));
  await expect(app.region('Through a server')).toContainText('Opening a room…');
  await expect(app.button('Close room')).toBeFocused();
  await app.button('Close room').click();
  await app.expectIntents({ type: 'close-room' });
  await app.show(hosting());
  await expect(app.textbox('Server address')).toBeEditable();
});

test('an offensive name is changed on the spot', async ({ app }) => {
  await app.show(hosting(refusedRoom('offensive-name')), { name: 'Rude' });
  await expect(app.alert).toContainText('offensive');
  await app.textbox('Your name').fill('Ada');
  await app.textbox('Your name').press('Enter');
  await app.expectIntents(
    { type: 'rename', name: 'Ada' },
    { type: 'open-room', server: SERVER, listed: true },
  );
});

test('a host is told when the room is lost, and when it has a new code', async ({ app }) => {
  const panel = app.region('Through a server');
  await app.show(hosting(LOST_ROOM));
  await expect(panel.getByRole('alert')).toContainText('out of reach');

  await app.show(hosting(OPEN_ROOM));
  await expect(panel).toContainText('listed for anyone');
  await expect(app.textbox('Your address')).toHaveValue(ROOM_ADDRESS);
  await expect(app.alert).toBeHidden();

  await app.show(hosting({ ...OPEN_ROOM, moved: true }));
  await expect(panel).toContainText('a new code');
});

test('one button opens the game to the internet, and closes it', async ({ app }) => {
  await app.show(hosting());
  await app.button('Open to the internet').dblclick();
  await app.expectIntents({ type: 'open-to-internet' });

  await app.show(hosting(undefined, MAPPED));
  await expect(app.textbox('Your address')).toHaveValue(PUBLIC_ADDRESS);
  await expect(app.button('Close to the internet')).toBeFocused();
  await app.page.keyboard.press('Enter');
  await app.expectIntents({ type: 'close-to-internet' });
});

test('a host whose router cannot help is offered the other two ways', async ({ app }) => {
  await app.show(hosting(undefined, SHARED_ADDRESS));
  await expect(app.alert).toContainText('carrier NAT');
  await expect(app.region('Across the internet')).toContainText('IPv6');
  await app.button('Let my friend host').click();
  await app.button('Use a server').click();
  await app.expectIntents({ type: 'open-join' }, { type: 'close-to-internet' });
  await expect(app.textbox('Server address')).toBeFocused();
});
