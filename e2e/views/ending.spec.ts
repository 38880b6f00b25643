import { FLIGHT_MS, SINKING_MS } from '../../src/renderer/board/effects/timing';
import { expect, test } from '../support/fake-app';
import { at, battle, ended, wonBattle } from './screens/match';
import { home } from './screens/menus';
import { OVER, RACING } from './screens/race';

test('resigning asks first, and Escape gives the focus back', async ({ app }) => {
  await app.show(battle());
  await app.button('Resign').click();
  await app.page.keyboard.press('Escape');
  await expect(app.button('Resign')).toBeFocused();
  await app.expectIntents();

  await app.resign();
  await app.expectIntents({ type: 'resign' });
  await app.show(ended(battle(), { result: 'lose' }));
  await expect(app.prompt).toContainText('You resigned.');
});

test('the result card takes no focus, holds still, and can be put aside', async ({ app }) => {
  const corner = app.cell('Enemy waters', at('A1'));
  await app.show(battle());
  await corner.focus();
  await app.show(wonBattle());
  await expect(app.result).toContainText('Won with one ship left.');
  await expect(corner).toBeFocused();

  const box = await app.result.boundingBox();
  await app.show(wonBattle({ expertShots: 44, achievement: { kind: 'streak', wins: 3 } }));
  await expect(app.result).toContainText(/3 wins in a row.*three shots faster than the expert/);
  expect(await app.result.boundingBox()).toEqual(box);

  await app.page.keyboard.press('Escape');
  await expect(app.result.getByRole('heading')).toBeHidden();
  await app.button('Rematch').click();
  await app.expectIntents({ type: 'rematch' });
  await app.button('Show the result').click();
  await expect(app.result.getByRole('heading')).toHaveText('You win!');
  await expect(app.button('Hide the result and see the boards')).toBeFocused();
});

test('the result card lets a ship that it would cover finish sinking', async ({ app }) => {
  await app.page.emulateMedia({ reducedMotion: 'no-preference' });
  const wait = () =>
    app.page
      .locator('.result-body')
      .evaluate((body) => Math.round(parseFloat(getComputedStyle(body).animationDelay) * 1000));

  await app.show(battle());
  await app.show(ended(battle(), { result: 'lose', reason: 'sunk' }));
  expect(await wait()).toBe(FLIGHT_MS + SINKING_MS);

  await app.show(RACING);
  await app.reaches(RACING.state);
  await app.show({ ...OVER, ending: { result: 'win', reason: 'sunk', verdict: 'verified' } });
  expect(await wait()).toBe(FLIGHT_MS + SINKING_MS);
});

test('confetti is thrown as a game is won, and not on coming back to it', async ({ app }) => {
  const confetti = app.page.locator('.result-confetti');
  await app.show(battle());
  await app.show(wonBattle());
  await expect(confetti).toHaveCount(1);

  await app.show(home());
  await app.show(wonBattle());
  await expect(app.result).toContainText('You win!');
  await expect(confetti).toHaveCount(0);
});

test('Target keeps the focus at the end, but does not pass for a button', async ({ app }) => {
  const target = app.textbox('Target');
  await app.show(battle());
  await target.focus();
  await app.show(wonBattle());
  await expect(target).toBeFocused();
  await expect(target).toHaveCSS('border-top-width', '0px');
  await app.button('Rematch').focus();
  await expect(target).toHaveCSS('opacity', '0');
});

test('an offer of a rematch goes away with its maker', async ({ app }) => {
  await app.show(ended(battle(), { rematch: 'offered' }));
  await expect(app.prompt).toContainText('Grace wants a rematch.');

  const alone = battle('', { link: { status: 'reconnecting' } });
  await app.show(ended(alone, { rematch: 'unavailable' }));
  await expect(app.prompt).not.toContainText('wants a rematch');
  await expect(app.button('Rematch')).toBeDisabled();
});

test('an opponent named You who claims the win is told from the player', async ({ app }) => {
  const match = battle('A1 A2', { opponent: { name: 'You', computer: false, ready: true } });
  await app.show(ended(match, { result: 'lose', reason: 'left', counts: false }));
  await expect(app.result).toContainText('Player “You” claimed that you had left.');
  await expect(app.log).toHaveText(['You A1 Miss', 'Player “You” A2 Miss']);
  await expect(app.verdict).toHaveCount(0);
});

test('a lie is named and marked', async ({ app }) => {
  const { page } = app;
  const cheat = { kind: 'false-miss', by: 'guest', shot: { number: 1, cell: 16 } } as const;
  const match = battle('B7', { opponent: { name: '<b>Grace</b>', computer: false, ready: true } });
  await app.show(
    ended(match, { reason: 'cheated', verdict: 'cheated', cheat, rematch: 'unavailable' }),
  );

  const accusation = '<b>Grace</b> lied. Shot 1, at B7, was answered';
  await expect(app.verdict.getByText(accusation)).toBeVisible();
  await expect(page.locator('.live-region')).toContainText(accusation);
  const flag = await page.locator('.lie-flag rect').boundingBox();
  const cell = await page.getByRole('gridcell', { name: 'B7, miss' }).boundingBox();
  expect(flag?.x).toBeCloseTo(cell?.x ?? NaN, -1);
  expect(flag?.y).toBeCloseTo(cell?.y ?? NaN, -1);
});
