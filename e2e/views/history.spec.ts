import { LOADING_LIST, historyView } from '../../src/machine/history/record-list';
import { expect, test } from '../support/fake-app';
import { HABITS, LONG_HISTORY, review } from './screens/history';

test('History counts nothing before it has read a record', async ({ app }) => {
  await app.show(historyView(LOADING_LIST, 0));
  await expect(app.page.getByRole('main')).toHaveText('Reading your matches…');
  await expect(app.page.getByRole('banner')).not.toContainText('0');
});

test('a long History shows its progress, a trend and pages', async ({ app }) => {
  const { page } = app;
  await app.show({ ...LONG_HISTORY, reading: { done: 10_000, total: 12_000 } });
  await expect(page.getByRole('progressbar', { name: 'Reading 10,000 of 12,000' })).toBeVisible();
  await expect(
    page.getByRole('row', { name: 'Hard 12 wins with the coach 2,000 3,000' }),
  ).toBeVisible();
  await expect(page.getByRole('row', { name: /Victory Played with the coach/ })).toHaveCount(1);
  await expect(page.getByRole('img', { name: /last 8 .* from 11.3 a match to 6.8/ })).toBeVisible();
  await page.getByRole('radio', { name: 'Shots to win' }).click();
  await expect(page.getByRole('img', { name: /from 56.0 .* to 44.0/ })).toBeVisible();

  await expect(app.button('Previous page')).toBeDisabled();
  await app.button('Next page').click();
  await app.button('Last page').click();
  await app.expectIntents({ type: 'history-page', page: 1 }, { type: 'history-page', page: 499 });
});

for (const screen of [LONG_HISTORY, review(1)]) {
  test(`the player’s habits open from ${screen.kind}`, async ({ app }) => {
    const { page } = app;
    await app.show(screen);
    await app.button('Your habits').click();
    await app.expectIntents({ type: 'read-habits' });
    await app.show({ ...screen, habits: HABITS });

    const hiding = page.getByRole('region', { name: 'Where you hide' });
    await expect(hiding).toContainText('very same cells in 6 of 6 recent matches. Anyone');
    const firing = page.getByRole('region', { name: 'Where you fire first' });
    await expect(firing).toContainText('Play 4 more matches without the coach.');
    await expect(firing.getByRole('gridcell', { name: 'E5' })).toHaveAccessibleDescription(
      'in 1 of 1 match',
    );
    await page.keyboard.press('Escape');
    await expect(app.button('Your habits')).toBeFocused();
  });
}

test('a review says who had the coach', async ({ app }) => {
  const mark = app.page.getByRole('banner').getByRole('img', { name: 'coach' });
  await app.show({ ...review(1), coached: 'host' });
  await expect(mark).toHaveAccessibleName('Played with the coach');
  await app.show({ ...review(1), twoPlayers: true, coached: 'guest' });
  await expect(mark).toHaveAccessibleName(/Grace.* had the coach/);
});
