import { begin, expect, test } from './support/match';

test('a level is chosen, and the coach shows the odds against it', async ({ openPlayer }) => {
  const player = await openPlayer('Ada');
  const { page } = player;
  await player.tabTo(page.getByRole('radio', { name: 'Normal', checked: true }));
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('radio', { name: 'Hard' })).toBeChecked();
  await player.button('Play the computer').click();
  await expect(page.getByRole('banner')).toContainText('hard level');
  await player.button('Ready').click();
  await player.reaches('Attacking');

  const coach = page.getByRole('switch', { name: 'Coach' });
  const [corner, centre] = [player.cell('Enemy waters', 0), player.cell('Enemy waters', 44)];
  await expect(coach).not.toBeChecked();
  await coach.click();
  await expect(centre).toHaveAccessibleDescription('21% chance, likeliest');
  await expect(centre).toHaveAccessibleName('E5, unexplored');
  await corner.hover();
  await expect(page.locator('.heat-figures text').first()).toHaveText('8%');

  await player.click(44);
  await expect(centre).toHaveAccessibleDescription('');
  await expect(player.cell('Enemy waters', 45)).toHaveAccessibleDescription(/^(?!21)\d+% chance/);

  await coach.click();
  await expect(corner).toHaveAccessibleDescription('');
});

test('there is no coach against a person', async ({ pair: { host, guest } }) => {
  await begin(host, guest);
  for (const player of [host, guest]) {
    await expect(player.page.getByRole('switch')).toHaveCount(0);
    await expect(player.cell('Enemy waters', 44)).toHaveAccessibleDescription('');
  }
});

test('under Russian rules the coach and the review label their estimates', async ({
  openPlayer,
}) => {
  const player = await openPlayer('Ada');
  const { page } = player;
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('russian');
  await player.button('Play the computer').click();
  await player.button('Ready').click();
  await page.getByRole('switch', { name: 'Coach' }).click();
  await expect(page.getByText('Estimated chance')).toBeVisible();

  await player.click(44);
  await expect(player.log.first()).toContainText('You E5');
  await player.resign();
  await player.button('Review').click();
  await expect(page.getByText('Skill (estimate)')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Estimated chances' })).toBeVisible();
});
