import { ZOOMED } from '../support/a11y-check';
import { expect, test } from '../support/fake-app';
import { review } from './screens/history';
import { at } from './screens/match';

test('keys, buttons, the slider and the chart all step through the shots', async ({ app }) => {
  const { page } = app;
  const caption = page.getByRole('status', { name: 'Shot' });
  const slider = page.getByRole('slider', { name: 'Shot' });
  await app.show(review(3));
  await expect(caption).toContainText(/Shot 1 A1 .* 8%/);

  await expect(slider).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(caption).toContainText('Shot 2 E5');
  await expect(app.cell('Enemy waters', at('A1'))).toHaveAccessibleName('A1, miss');
  await expect(app.cell('Enemy waters', at('E5'))).toHaveAccessibleName('E5, unexplored');
  await app.button('Next shot').click();
  await expect(caption).toContainText('Shot 3 J10');
  await page.keyboard.press('End');
  await expect(caption).toContainText('The end 3 shots');
  await slider.fill('2');
  await expect(caption).toContainText('Shot 3');
  await page.locator('.course-chart-scrubber').click({ position: { x: 1, y: 10 } });
  await expect(slider).toHaveValue('0');
});

test('a lesson goes to each of its shots in turn, and shows the better cell', async ({ app }) => {
  const game = review();
  const lessons = [{ mistake: 'beside-miss', shots: [1, 4], cost: 0.8 }] as const;
  const slip = { cost: 0.4, better: at('D7'), mistake: 'beside-miss' } as const;
  const judged = game.me.judged.with(1, slip).with(4, slip);
  await app.show({ ...game, me: { ...game.me, lessons, judged } });
  const lesson = app.page.getByRole('button', {
    name: /beside a miss 2 times, 0.8 shots lost Spread/,
  });
  for (const number of [2, 5, 2]) {
    await lesson.click();
    await expect(app.page.getByRole('status', { name: 'Shot' })).toContainText(
      new RegExp(`Shot ${String(number)} .* Searched beside a miss. D7 was better`),
    );
  }
  await expect(app.page.locator('.better-cell rect').first()).toBeVisible();
});

test('the chances of winning are told, and follow the stepper to the result', async ({ app }) => {
  await app.show(review(3));
  await expect(
    app.page.getByRole('img', { name: /winning for Ada: .* 100% at the end/ }),
  ).toBeVisible();
  await app.page.keyboard.press('End');
  await expect(app.page.locator('.course-chart-keys')).toHaveText('You 100%Grace 0%');
});

test('the other side’s shots are shown, and on request the fleet', async ({ app }) => {
  await app.show(review(1));
  await app.button('Grace’s shots').click();
  await expect(app.grid('Your fleet')).toBeVisible();
  expect(await app.shipCells()).toEqual([]);
  await app.page.getByRole('switch', { name: 'Show the fleet' }).click();
  await expect.poll(() => app.shipCells()).toHaveLength(17);
});

test('at 200% zoom the board and the stepper are in sight together', async ({ app }) => {
  await app.show(review(3));
  for (const size of ZOOMED) {
    await app.page.setViewportSize(size);
    await app.grid('Enemy waters').evaluate((grid) => grid.scrollIntoView({ block: 'end' }));
    for (const part of [app.grid('Enemy waters'), app.button('Next shot')]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test('in forced colours the chart is drawn in the system’s ink', async ({ app }) => {
  const line = app.page.locator('.course-chart polyline[data-side=me]');
  await app.page.emulateMedia({ forcedColors: 'active' });
  await app.show(review(3));
  await expect(line).toHaveCSS('stroke', 'rgb(0, 0, 0)');
});

test('estimates are called so', async ({ app }) => {
  const game = review(1);
  await app.show({ ...game, exact: false, me: { ...game.me, judged: [{ cost: 0 }] } });
  await expect(app.page.getByRole('status', { name: 'Shot' })).toContainText('was about');
});

test('a review of no shots at a hidden fleet says so', async ({ app }) => {
  const { me, outcome, ...game } = review(0);
  await app.show({
    ...game,
    outcome: { ...outcome, reason: 'left', verdict: 'unverified' },
    me: { ...me, fleet: undefined, fleetGrade: undefined },
  });
  await expect(app.page.getByRole('status', { name: 'Shot' })).toContainText('No shots');
  await expect(app.region('Verdict')).toContainText('Grace has not');
  await expect(app.region('Par')).toContainText('never revealed');
  await expect(app.page.getByRole('switch')).toHaveCount(0);
});

test('an opened file names both players, since neither need be the reader', async ({ app }) => {
  const { page } = app;
  await app.show({ ...review(3), id: undefined });
  await expect(page.getByRole('grid', { name: 'Grace’s fleet' })).toBeVisible();
  await app.button('Grace’s shots').click();
  await expect(page.getByRole('grid', { name: 'Ada’s fleet' })).toBeVisible();
  await expect(page.getByText(/\b(you|your|victory)\b/i)).toHaveCount(0);
});
