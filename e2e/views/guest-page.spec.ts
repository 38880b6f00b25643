import { sentence } from '../../src/game/sentence';
import { expect, test } from '../support/fake-app';
import { AWAY, midBattle, wonBattle } from './screens/match';
import { afterVolleys, lobby, played } from './screens/melee';

const ON_PAGE = { webGuest: true };

test('a guest gives a name and joins', async ({ app }) => {
  await app.show({ kind: 'guest', stage: 'welcome', onServer: false }, ON_PAGE);
  await app.page.getByRole('textbox', { name: 'Your name' }).fill('Bo');
  await app.button('Join').click();
  await app.expectIntents({ type: 'rename', name: 'Bo' }, { type: 'join', address: '' });
});

test('a guest is offered nothing that needs the app', async ({ app }) => {
  for (const [rest, count] of [
    [{}, 1],
    [ON_PAGE, 0],
  ] as const) {
    await app.show(wonBattle(), rest);
    await expect(app.button('Rematch')).toBeVisible();
    await expect(app.button('Review')).toHaveCount(count);
    await expect(app.button('Keep for later')).toHaveCount(count);

    await app.show(midBattle(), rest);
    await app.button('Leave').click();
    await expect(app.button('Resign and leave')).toBeVisible();
    await expect(app.button('Keep for later')).toHaveCount(count);
    await app.page.keyboard.press('Escape');

    await app.show(lobby(1), rest);
    await expect(app.button('Ready')).toBeVisible();
    await expect(app.page.getByRole('group', { name: 'Add a computer' })).toHaveCount(count);
  }
});

test('a guest in a melee is not promised more than its host can keep', async ({ app }) => {
  await app.show(afterVolleys(), ON_PAGE);
  await app.button('Leave').click();
  await expect(app.page.getByRole('dialog')).toContainText('the others wait 30 seconds');
  await app.page.keyboard.press('Escape');

  const cutOff = { ...played(3, Infinity), link: { status: 'reconnecting' } } as const;
  await app.show(cutOff);
  await expect(app.button('Rematch')).toBeVisible();
  await app.show(cutOff, ON_PAGE);
  await expect(app.region('Connection')).toBeVisible();
  await expect(app.page.getByText('Rematch')).toHaveCount(0);
});

test('a phone that has lost its host is told what to check', async ({ phone }) => {
  const error = sentence('guest.outage.unreachable', { onServer: 'false' });
  await phone.show(midBattle({ link: { status: 'reconnecting', error }, wait: AWAY }), ON_PAGE);
  await expect(phone.region('Connection').getByText('Wi-Fi')).toBeInViewport({ ratio: 1 });
});
