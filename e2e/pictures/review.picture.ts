import type { Cell } from '../../src/game/cell';
import type { PlayerPage } from '../support/player-page';
import { expect, test } from '../support/match';
import { takePicture } from './camera';

/** The unexplored cells as the coach rates them, the likeliest first. */
async function byChance(player: PlayerPage): Promise<Cell[]> {
  const chances = await player
    .grid('Enemy waters')
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.map((cell) => cell.getAttribute('aria-description')));
  return chances
    .flatMap((text, cell) => (text ? [{ cell, chance: Number(/\d+/.exec(text)?.[0]) }] : []))
    .sort((a, b) => b.chance - a.chance)
    .map(({ cell }) => cell);
}

test('a review', async ({ solo }) => {
  test.slow();
  const { page } = solo;
  await page.getByRole('switch', { name: 'Coach' }).click();
  await solo.button('Ready').click();
  await expect(page.getByText('Likeliest:')).toBeVisible();

  const match = page.locator('[data-state]');
  for (let shot = 0; (await match.getAttribute('data-state')) === 'Attacking'; shot++) {
    // Straying from the coach now and then gives the review something to say.
    const cell = (await byChance(solo))[shot % 4 === 3 ? 12 : 0] ?? 0;
    await solo.click(cell);
    await expect(solo.cell('Enemy waters', cell)).not.toHaveAccessibleName(/unexplored/);
    await expect(match).toHaveAttribute('data-state', /Attacking|Win|Lose/);
  }

  await expect(solo.button('Review')).toBeVisible();
  await solo.button('Review').click();
  await expect(page.getByRole('region', { name: 'Own fleet' })).toContainText('It lasts');
  await page.getByRole('button', { name: 'shots lost' }).first().click();
  await takePicture(page, 'review');
});
