import { expect, test } from '../support/match';
import { PlayerPage } from '../support/player-page';

test('a melee outlasts a crash, and ends in History', async ({ openPlayer }) => {
  const [killed, grace] = await Promise.all([openPlayer('Ada'), openPlayer('Grace')]);

  await test.step('two people and a computer gather, and fire a volley', async () => {
    await killed.button('Melee').click();
    await grace.join(await killed.textbox('Your address').inputValue());
    await grace.button('Add easy computer').click();
    await expect(killed.page.getByRole('list', { name: 'Players' })).toHaveText(/Ada.*Grace.*easy/);
    for (const player of [killed, grace]) await player.button('Ready').click();
    for (const [cell, player] of [killed, grace].entries()) {
      await player.reaches('Aiming');
      await player.type(cell);
    }
    await expect(killed.log).toContainText(['Volley 1']);
  });

  await killed.window.kill();
  const ada = new PlayerPage(await killed.window.reopen());

  await test.step('one press brings her back', async () => {
    await expect(ada.button('Resume')).toBeFocused();
    await expect(ada.button('Resume')).toHaveAccessibleDescription(/Grace.*only 30 seconds/);
    await ada.waitOutGuard();
    await ada.page.keyboard.press('Enter');
    await ada.reaches('Aiming');
    await ada.type(10);
    await grace.type(11);
    await expect(ada.log).toContainText(['Volley 1', 'Volley 2']);
  });

  await test.step('Grace leaves with her computer, so Ada wins', async () => {
    await grace.button('Leave').click();
    await grace.button('Leave for good').click();
    await expect(ada.result).toContainText('You win!');
    await ada.button('Review').click();
    await ada.button('First volley').click();
    await expect(ada.page.getByRole('listitem').filter({ hasText: 'You' })).toContainText('A1');
    await ada.button('Back').click();
    await ada.button('Leave').click();
  });

  await ada.button('History').click();
  await expect(ada.page.getByRole('row', { name: /Grace/ })).toHaveText(/Melee.*Victory.*points/);
});
