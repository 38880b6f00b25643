import type { MatchView } from '../../src/machine/api/view';
import { expect, test } from '../support/fake-app';
import { AWAY, battle, ended } from './screens/match';
import {
  DIRECT_ADDRESS,
  LOST_ROOM,
  OPEN_ROOM,
  ROOM_ADDRESS,
  battleInRoom,
  battleOnNewPort,
  home,
} from './screens/menus';

const DOWN = { link: { status: 'reconnecting' } } as const;

test('a dropped link is shown, and moves neither the board nor the focus', async ({ app }) => {
  const timer = app.page.getByRole('timer');
  await app.show(battle());
  await app.textbox('Target').fill('C');
  const place = await app.grid('Enemy waters').boundingBox();

  await app.show(battle('', { ...DOWN, wait: AWAY }));
  await expect(app.prompt).toContainText('Connection lost');
  await expect(timer).toHaveText('0:42');
  await expect(app.textbox('Target')).toBeFocused();
  expect(await app.grid('Enemy waters').boundingBox()).toEqual(place);

  await app.show(battle());
  await expect(app.prompt).toContainText('Your turn');
  await expect(timer).toBeHidden();
});

test('an absence counts down to a choice', async ({ app }) => {
  const show = (change: Partial<MatchView>) => app.show(battle('B7', change));
  await show({ wait: AWAY });
  await expect(app.button('Claim the win')).toBeHidden();

  await show({ wait: { ...AWAY, secondsLeft: 0 } });
  await app.button('Keep waiting').click();
  await show({ wait: { ...AWAY, secondsLeft: 0, patient: true } });
  await expect(app.button('Keep waiting')).toBeHidden();
  await app.button('Claim the win').click();
  await app.expectIntents({ type: 'keep-waiting' }, { type: 'claim' });

  await show({ state: 'Start', wait: { ...AWAY, secondsLeft: 0, wins: false } });
  await expect(app.button('End the match')).toBeVisible();
});

test('a host is told of a lost server, and of a room that has moved', async ({ app }) => {
  const card = app.region('Connection');
  await app.show(battleInRoom(LOST_ROOM));
  await expect(card.getByRole('alert')).toContainText('The server is out of reach');

  await app.show(battleInRoom({ ...OPEN_ROOM, moved: true }));
  await expect(card.getByRole('alert')).toContainText('new address');
  await expect(card.locator('code').first()).toHaveText(ROOM_ADDRESS);

  await app.show(battleInRoom(OPEN_ROOM));
  await expect(card).toContainText('Your friend reconnects');
  await expect(app.alert).toBeHidden();
});

test('a host on a new port is told to pass its address on', async ({ app }) => {
  const card = app.region('Connection');
  await app.show(battleOnNewPort());
  await expect(card.getByRole('alert')).toContainText('Your address has changed');
  await expect(card.locator('code').first()).toHaveText(DIRECT_ADDRESS);
  await expect(card).not.toContainText('reconnects');

  await app.show(battleOnNewPort(OPEN_ROOM));
  await expect(card).toContainText('An opponent who joined directly needs a new address');
});

test('a player who resigned unheard is asked to tell their opponent', async ({ app }) => {
  const unheard = { verdict: 'unverified', enemyFleet: undefined, rematch: 'unavailable' } as const;
  await app.show(ended(battle('', DOWN), { result: 'lose', ...unheard }));
  await app.button('Leave').click();
  await expect(app.page.getByRole('dialog')).toContainText('has not been told');
  await app.button('Leave anyway').click();
  await app.expectIntents({ type: 'leave' });

  await app.show(home({ over: true, untold: true }));
  await expect(app.button('Resume')).toHaveAccessibleDescription(/Resume to tell your opponent/);
  await app.show(home({ over: true, untold: true, delivering: true }));
  await expect(app.button('Resume')).toHaveAccessibleDescription(/Trying to tell your opponent/);
});

test('a slow link is called so, with its time once a shot has been answered', async ({ app }) => {
  await app.show(battle('', { link: { status: 'connected', slow: true } }));
  await expect(app.page.getByText('Slow connection', { exact: true })).toBeVisible();
  await app.show(battle('', { link: { status: 'connected', slow: true, latency: 2540 } }));
  await expect(app.page.getByText('Slow connection · 2.5 s')).toBeVisible();
});
