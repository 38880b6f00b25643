import { begin, expect, test } from './support/match';

test('a level is chosen, and the coach shows the odds against it', async ({ openCaptain }) => {
  const captain = await openCaptain('Ada');
  const { page } = captain;
  await captain.tabTo(page.getByRole('radio', { name: 'Normal', checked: true }));
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('radio', { name: 'Hard' })).toBeChecked();
  await captain.button('Play the computer').click();
  await expect(page.getByRole('banner')).toContainText('hard level');
  await captain.button('Ready').click();
  await captain.reaches('Attacking');

  const coach = page.getByRole('switch', { name: 'Coach' });
  const [corner, centre] = [captain.cell('Enemy waters', 0), captain.cell('Enemy waters', 44)];
  await expect(coach).not.toBeChecked();
  await coach.click();
  await expect(centre).toHaveAccessibleDescription('21% chance, likeliest');
  await expect(centre).toHaveAccessibleName('E5, unexplored');
  await corner.hover();
  await expect(page.locator('.heat-figures text').first()).toHaveText('8%');

  await captain.click(44);
  await expect(centre).toHaveAccessibleDescription('');
  await expect(captain.cell('Enemy waters', 45)).toHaveAccessibleDescription(/^(?!21)\d+% chance/);

  await coach.click();
  await expect(corner).toHaveAccessibleDescription('');
});

test('there is no coach against a person', async ({ pair: { host, guest } }) => {
  await begin(host, guest);
  for (const captain of [host, guest]) {
    await expect(captain.page.getByRole('switch')).toHaveCount(0);
    await expect(captain.cell('Enemy waters', 44)).toHaveAccessibleDescription('');
  }
});

test('under Russian rules the coach and the review label their estimates', async ({
  openCaptain,
}) => {
  const captain = await openCaptain('Ada');
  const { page } = captain;
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('russian');
  await captain.button('Play the computer').click();
  await captain.button('Ready').click();
  await page.getByRole('switch', { name: 'Coach' }).click();
  await expect(page.getByText('Estimated chance')).toBeVisible();

  await captain.click(44);
  await expect(captain.log.first()).toContainText('You E5');
  await captain.resign();
  await captain.button('Review').click();
  await expect(page.getByText('Skill (estimate)')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Estimated chances' })).toBeVisible();
});
