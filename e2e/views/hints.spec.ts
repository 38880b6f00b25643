import { DEFAULT_PREFERENCES } from '../../src/machine/api/preferences';
import { expect, test } from '../support/fake-app';
import { battle, chatOf, setup } from './screens/match';

test('each first step has a hint, until the player is past it', async ({ app }) => {
  const hint = app.region('Hint');
  const learnt: string[] = [];
  const rest = { preferences: { ...DEFAULT_PREFERENCES, learnt } };
  await app.show(setup(), rest);
  await expect(hint).toContainText('just press Ready');

  for (const [past, shots, words] of [
    ['place', '', 'Pick any cell'],
    ['fire', 'A1 A1', 'only water'],
    ['miss', 'A1 A1 J1 A2', 'You found a ship'],
    ['hit', 'A1 A1 J1 A2 J2', 'One down'],
  ] as const) {
    await app.show(battle(shots), rest);
    await expect(hint).toContainText(words);
    learnt.push(past);
    await app.expectIntents({ type: 'prefer', change: { learnt } });
  }

  await app.button('No more hints').click();
  await app.expectIntents({ type: 'prefer', change: { learnt: [...learnt, 'sunk'] } });
  await app.show(setup({ number: 2 }), rest);
  await expect(hint).toBeHidden();
});

test('typing help and the question mark both say how to play', async ({ app }) => {
  const goal = 'Sink all of their ships';
  await app.show(setup({ chat: undefined }));
  await app.cell('Your fleet', 0).focus();
  await app.page.keyboard.type('help\n');
  await expect(app.region('Reply')).toContainText(goal);

  await app.button('How to play').click();
  await expect(app.page.getByRole('dialog')).toContainText(goal);
  await app.button('Show the hints again').click();
  await app.expectIntents({ type: 'dismiss-notice' }, { type: 'prefer', change: { learnt: [] } });
});

test('on a phone, a hint gives way to a new line of chat', async ({ phone }) => {
  const rest = { preferences: DEFAULT_PREFERENCES };
  await phone.show(battle('', { chat: chatOf() }), rest);
  await expect(phone.region('Hint')).toBeVisible();
  await phone.stopClock();
  await phone.show(battle('', { chat: chatOf(['opponent', 'Hello']) }), rest);
  await phone.page.clock.runFor(500);
  await expect(phone.region('Hint')).toBeHidden();
  await phone.page.clock.runFor(10_000);
  await expect(phone.region('Hint')).toBeVisible();
});
