import { expect, test } from '../support/match';

test('the computer is played with a coach, reviewed, and played again', async ({ openPlayer }) => {
  const ada = await openPlayer('Ada');
  const { page } = ada;

  await test.step('a level is chosen', async () => {
    await ada.tabTo(page.getByRole('radio', { name: 'Normal', checked: true }));
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('radio', { name: 'Hard' })).toBeChecked();
    await ada.button('Play the computer').click();
    await expect(page.getByRole('banner')).toContainText('hard level');
    await ada.button('Ready').click();
    await ada.reaches('Attacking');
  });

  await test.step('the computer fires back, and the coach follows the game', async () => {
    const coach = page.getByRole('switch', { name: 'Coach' });
    await expect(coach).not.toBeChecked();
    await coach.click();
    await expect(ada.cell('Enemy waters', 44)).toHaveAccessibleDescription('21% chance, likeliest');
    await ada.click(44);
    await expect(ada.log).toHaveText([/^You E5 (Hit|Miss)$/, /^Computer [A-J]\d+ (Hit|Miss)$/]);
    await expect(ada.cell('Enemy waters', 45)).toHaveAccessibleDescription(/^(?!21)\d+% chance/);
  });

  await test.step('a resigned match is reviewed, with no word of proof', async () => {
    await ada.resign();
    await expect(ada.result).toContainText('Computer wins');
    await expect(ada.heard.filter({ hasText: 'Defeat' })).toHaveCount(1);
    await expect(ada.heard.filter({ hasText: /proven|check|Fair play/ })).toHaveCount(0);
    await ada.button('Review').click();
    await expect(page.getByRole('status', { name: 'Shot' })).toContainText(/Shot 1 E5 .*21%/);
    await expect(ada.region('Skill')).toContainText('lost by aim');
    await expect(ada.region('Luck')).toContainText(/\d\.\d/);
    await expect(ada.region('Par')).toContainText(/\d\d\.\d/);
    await expect(ada.region('Verdict')).toHaveCount(0);
    await ada.button('Back').click();
    await ada.reaches('Lose');
  });

  await test.step('the computer opens the rematch', async () => {
    await ada.button('Rematch').click();
    await ada.button('Ready').click();
    await ada.reaches('Attacking');
    await expect(ada.log).toHaveText([/^Computer /]);
    await expect(page.getByRole('banner')).toContainText('You 0 – 1 Computer');
  });

  await ada.button('Leave').click();
  await ada.button('Resign and leave').click();
  await expect(ada.textbox('Your name')).toHaveValue('Ada');
});
