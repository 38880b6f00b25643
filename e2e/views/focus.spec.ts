import { expect, test } from '../support/fake-app';
import { at, battle } from './screens/match';

test('a match that is opened midway is not read out from its start', async ({ app }) => {
  await app.show(battle('A1 A2 B1', { link: { status: 'reconnecting' } }));
  await expect(app.heard).toHaveText([
    /^Connection lost\. Reconnecting\. Match 1 [^.]+\. Their turn\.$/,
  ]);
});

test('the focus goes to the prompt when its control goes away', async ({ app }) => {
  await app.show(battle('A1', { link: { status: 'reconnecting', address: '192.0.2.7' } }));
  await app.button('Try this address').focus();
  await app.show(battle('A1'));
  await expect(app.prompt).toBeFocused();
});

test('shots are still read out while a dialog is open', async ({ app }) => {
  const heardInDialog = app.page.getByRole('dialog').locator('.live-region > p');
  const shots = [...battle('A1').shots];
  await app.show(battle('A1'));
  await app.button('Resign').press('Enter');

  for (const [index, cell] of ['J9', 'J10'].entries()) {
    shots.push({ by: 'opponent', cell: at(cell), result: 'miss' });
    await app.show(battle('A1', { shots }));
    await expect(heardInDialog.nth(index)).toHaveText(`Grace missed at ${cell}.`);
  }
  await expect(app.button('Play on')).toBeFocused();
});

test('the keys stay open, with the focus, while the opponent moves', async ({ app }) => {
  await app.show(battle('A1'));
  await app.textbox('Target').press('?');
  await expect(app.textbox('Target')).toHaveValue('?');
  await app.cell('Enemy waters', 0).press('?');
  await expect(app.page.getByRole('dialog', { name: 'Keys' })).toContainText('Fire at the cell');

  await app.show(battle('A1 A7'));
  await app.reaches('Attacking');
  await expect(app.button('Close')).toBeFocused();
  await app.page.keyboard.press('Escape');
  await expect(app.cell('Enemy waters', 0)).toBeFocused();
});
