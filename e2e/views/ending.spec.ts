import { expect, test } from '../support/fake-app';
import { battle, ended } from './screens/match';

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

test('an offer of a rematch goes away with its maker', async ({ app }) => {
  await app.show(ended(battle(), { rematch: 'offered' }));
  await expect(app.prompt).toContainText('Grace wants a rematch.');

  const alone = battle('', { link: { status: 'reconnecting' } });
  await app.show(ended(alone, { rematch: 'unavailable' }));
  await expect(app.prompt).not.toContainText('wants a rematch');
  await expect(app.button('Rematch')).toBeDisabled();
});

test('a lie is named and marked', async ({ app }) => {
  const { page } = app;
  const cheat = { kind: 'false-miss', by: 'guest', shot: { number: 1, cell: 16 } } as const;
  const match = battle('B7', { opponent: { name: '<b>Grace</b>', computer: false, ready: true } });
  await app.show(
    ended(match, { reason: 'cheated', verdict: 'cheated', cheat, rematch: 'unavailable' }),
  );

  const accusation = '<b>Grace</b> lied. Shot 1, at B7, was answered';
  await expect(app.summary.getByText(accusation)).toBeVisible();
  await expect(page.locator('.live-region')).toContainText(accusation);
  const flag = await page.locator('.lie-flag rect').boundingBox();
  const cell = await page.getByRole('gridcell', { name: 'B7, miss' }).boundingBox();
  expect(flag?.x).toBeCloseTo(cell?.x ?? NaN, -1);
  expect(flag?.y).toBeCloseTo(cell?.y ?? NaN, -1);
});
