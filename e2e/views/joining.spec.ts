import { sentence } from '../../src/game/sentence';
import { DEFAULT_PREFERENCES } from '../../src/machine/api/preferences';
import { expect, test } from '../support/fake-app';
import {
  CROWDED_NETWORK,
  INVITE,
  ROOM_ADDRESS,
  SERVER,
  failedLobby,
  joining,
  lobby,
} from './screens/menus';
import { noticeOf } from './screens/notice';

test('a failed join says why, and keeps what was typed', async ({ app }) => {
  const field = app.textbox('Address');
  const address = ' 127.0.0.1:99999 ';
  await app.show(joining());
  await expect(field).toBeFocused();
  await field.fill(address);
  await field.press('Enter');
  await app.expectIntents({ type: 'join', address });

  await app.show(joining({ address }), noticeOf(sentence('address.port-range')));
  await expect(app.page.getByRole('main').getByRole('alert')).toContainText('out of range');
  await expect(field).toHaveValue(address);
});

test('an attempt can be cancelled, and keeps its address', async ({ app }) => {
  const address = '192.0.2.7';
  const connecting = app.page.getByText('Connecting…');
  await app.show(joining({ address, connecting: true }));
  await expect(connecting).toBeVisible();
  await app.show(joining({ address, connecting: true, slow: true }));
  await expect(app.page.getByText('The connection is slow. Still trying…')).toBeVisible();
  await app.button('Cancel').click();
  await app.expectIntents({ type: 'cancel' });

  await app.show(joining({ address }));
  await expect(connecting).toBeHidden();
  await expect(app.textbox('Address')).toHaveValue(address);
});

test('a nearby game is joined with one click', async ({ app }) => {
  const list = app.region('Nearby games');
  await app.show(joining({ nearby: { status: 'off', games: [] } }));
  await list.getByRole('button', { name: 'Turn on' }).click();
  await app.expectIntents({ type: 'prefer', change: { discovery: true } });
  await app.show(joining());
  await expect(list).toContainText('None found');

  await app.show(CROWDED_NETWORK);
  const another = list.getByRole('button', { name: 'Another version' }).first();
  await expect(another).toBeDisabled();
  await another.dispatchEvent('click');
  await expect(list.getByRole('button', { name: 'Melee, join the next one' })).toContainText(
    /5 players: .*Marlin.* 1 more/,
  );
  await list.getByRole('button', { name: '<b>Grace</b> Salvo rules 192.0.2.7:47110' }).click();
  await app.expectIntents({ type: 'join', address: INVITE });
});

test('a lobby is browsed on request, and says what is wrong', async ({ app }) => {
  const panel = app.region('Games on a server');
  const field = app.textbox('Server address');
  await app.show(joining(), { preferences: { ...DEFAULT_PREFERENCES, server: 'example.org' } });
  await expect(app.page.getByRole('heading', { name: 'Recent' })).toBeHidden();
  await app.button('Games on a server').click();
  await expect(field).toHaveValue('example.org');
  await expect(panel).toContainText('See who is waiting');

  await field.fill(` ${SERVER}`);
  await field.press('Enter');
  await app.expectIntents({ type: 'browse', server: ` ${SERVER}` });
  await app.show(joining({ lobby: failedLobby('absent') }));
  await expect(panel.getByRole('alert')).toContainText('No server is running');
  await expect(field).toHaveValue(` ${SERVER}`);

  await app.show(joining({ lobby: lobby(0) }));
  await expect(panel).toContainText('No game is listed');
  await expect(app.alert).toBeHidden();

  const race = {
    id: 1,
    name: 'Grace',
    address: ROOM_ADDRESS,
    offer: { rules: 'race', invite: INVITE },
  } as const;
  await app.show(joining({ lobby: { ...lobby(0), games: [race] } }));
  await panel.getByRole('button', { name: /^Grace Race/ }).click();
  await app.expectIntents({ type: 'join', address: INVITE });
});
