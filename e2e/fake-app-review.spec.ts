import type { Page } from '@playwright/test';
import type { PlayerShotsView } from '../src/machine/api/history-view';
import { expect, test } from './support/fake-app';
import { STAGED_HISTORY, stagedReview } from './support/match-views';

const BROWSER = { tag: '@browser' };

const boxesOn = (page: Page) =>
  page
    .locator('[role=grid], [role=img], section, input')
    .evaluateAll((parts) => parts.map((part) => JSON.stringify(part.getBoundingClientRect())));

function unrated({ name, shots, fleet }: PlayerShotsView): PlayerShotsView {
  return { name, shots, fleet, rated: [], heat: [] };
}

test('a review fits, and nothing moves as its ratings arrive', BROWSER, async ({ fakeApp }) => {
  const { page, present } = fakeApp;
  const review = stagedReview(12);
  const skill = page.getByRole('region', { name: 'Skill' });
  await page.setViewportSize({ width: 900, height: 600 });

  present({ ...review, me: unrated(review.me), opponent: unrated(review.opponent) });
  await expect(skill).toContainText('Being worked out.');
  await page.evaluate(() => document.fonts.ready);
  const before = await boxesOn(page);

  present(review);
  await expect(skill).toContainText('%');
  expect(await boxesOn(page)).toEqual(before);
  for (const part of await page.locator('button, input, section').all()) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);

  present({ ...review, exact: false });
  await expect(skill).toContainText('estimate');
  await expect(page.getByRole('status', { name: 'Shot' })).toContainText('was about');
});

test('a review of no shots at a hidden fleet says so', BROWSER, async ({ fakeApp }) => {
  const { page, present } = fakeApp;
  const review = stagedReview(0);
  const outcome = { ...review.outcome, reason: 'left', verdict: 'unverified' } as const;
  present({ ...review, outcome, me: { ...review.me, fleet: undefined, expertShots: undefined } });

  await expect(page.getByRole('status', { name: 'Shot' })).toContainText('No shots');
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('Grace has not');
  await expect(page.getByRole('region', { name: 'expert' })).toContainText('never revealed');
  await expect(page.getByRole('switch')).toHaveCount(0);
});

test(
  'an opened file names both players, and fits with long names',
  BROWSER,
  async ({ fakeApp }) => {
    const { page, present } = fakeApp;
    const { me, opponent, ...review } = stagedReview(12);
    const [owner, other] = ['W'.repeat(24), 'M'.repeat(24)];
    await page.setViewportSize({ width: 960, height: 640 });
    present({
      ...review,
      id: undefined,
      me: { ...me, name: owner },
      opponent: { ...opponent, name: other },
    });

    await expect(page.getByRole('grid', { name: `${other}’s fleet` })).toBeVisible();
    await page.getByRole('button', { name: `${other}’s shots` }).click();
    await expect(page.getByRole('grid', { name: `${owner}’s fleet` })).toBeVisible();
    await expect(page.getByText(/\b(you|your|victory)\b/i)).toHaveCount(0);
    for (const part of await page.locator('button, input, section, h2').all()) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    const spills = (key: Element) => key.scrollWidth > key.clientWidth;
    expect(await page.getByText('Expected', { exact: true }).evaluate(spills)).toBe(false);
  },
);

test('a long History shows its progress, a trend and pages', BROWSER, async ({ fakeApp }) => {
  const { page, intents, present } = fakeApp;
  present({ ...STAGED_HISTORY, reading: { done: 10_000, total: 12_000 } });
  await expect(page.getByRole('progressbar', { name: 'Reading 10,000 of 12,000' })).toBeVisible();
  await expect(page.getByRole('img', { name: /from 56.0 .* to 44.0/ })).toBeVisible();

  await expect(page.getByRole('button', { name: 'Previous page' })).toBeDisabled();
  await page.getByRole('button', { name: 'Next page' }).click();
  await page.getByRole('button', { name: 'Last page' }).click();
  await expect
    .poll(() => intents)
    .toEqual([1, 499].map((page) => ({ type: 'history-page', page })));
});
