import { LOADING_LIST, historyView } from '../../src/machine/history/record-list';
import { expect, test } from '../support/fake-app';
import { LONG_HISTORY } from './screens/history';

test('History counts nothing before it has read a record', async ({ app }) => {
  await app.show(historyView(LOADING_LIST, 0));
  await expect(app.page.getByRole('main')).toHaveText('Reading your matches…');
  await expect(app.page.getByRole('banner')).not.toContainText('0');
});

test('a long History shows its progress, a trend and pages', async ({ app }) => {
  const { page } = app;
  await app.show({ ...LONG_HISTORY, reading: { done: 10_000, total: 12_000 } });
  await expect(page.getByRole('progressbar', { name: 'Reading 10,000 of 12,000' })).toBeVisible();
  await expect(page.getByRole('img', { name: /from 56.0 .* to 44.0/ })).toBeVisible();

  await expect(app.button('Previous page')).toBeDisabled();
  await app.button('Next page').click();
  await app.button('Last page').click();
  await app.expectIntents({ type: 'history-page', page: 1 }, { type: 'history-page', page: 499 });
});
