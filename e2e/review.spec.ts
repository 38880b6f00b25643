import { expect, test } from './support/match';

test('a match is reviewed from its end screen, and then played again', async ({ solo }) => {
  const { page } = solo;
  await solo.button('Ready').click();
  for (const [index, cell] of [0, 44, 99].entries()) {
    await solo.reaches('Attacking');
    await solo.click(cell);
    await expect(solo.log).toHaveCount(2 * index + 2);
  }
  await solo.resign();
  await expect(solo.summary).toContainText('Verified');
  await page.getByRole('button', { name: 'Review' }).click();

  const caption = page.getByRole('status', { name: 'Shot' });
  const slider = page.getByRole('slider', { name: 'Shot' });
  await expect(caption).toContainText(/Shot 1 A1 .* Its chance was 8%. The likeliest, .* had 21%/);
  await expect(page.getByRole('region', { name: 'Skill' })).toContainText(/\d%/);
  await expect(page.getByRole('region', { name: 'Luck' })).toContainText('were expected');
  await expect(page.getByRole('region', { name: 'expert' })).toContainText(/\d\d\.\d/);
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('Verified');

  await test.step('keys, buttons, the slider and the chart all step', async () => {
    await expect(slider).toBeFocused();
    await page.keyboard.press('ArrowRight');
    await expect(caption).toContainText('Shot 2 E5');
    await expect(solo.cell('Enemy waters', 0)).toHaveAccessibleName(/miss|hit/);
    await expect(solo.cell('Enemy waters', 44)).toHaveAccessibleName('E5, unexplored');
    await solo.button('Next shot').click();
    await expect(caption).toContainText('Shot 3 J10');
    await page.keyboard.press('End');
    await expect(caption).toContainText('The end 3 shots');
    await slider.fill('2');
    await expect(caption).toContainText('Shot 3');
    await page.locator('.hits-chart-scrubber').click();
    await expect(caption).toContainText('Shot 2');
    await page.getByRole('button', { name: 'Shot 1 A1 8%' }).click();
    await expect(slider).toHaveValue('0');
  });

  await test.step('the other side, with the fleet that it shot at', async () => {
    await solo.button('Computer’s shots').click();
    await expect(solo.grid('Your fleet')).toBeVisible();
    expect(await solo.shipCells()).toEqual([]);
    await page.getByRole('switch', { name: 'Show the fleet' }).click();
    await expect.poll(() => solo.shipCells()).toHaveLength(17);
  });

  await solo.button('Back').click();
  await solo.reaches('Lose');
  await solo.button('Rematch').click();
  await solo.reaches('Setup');
});
