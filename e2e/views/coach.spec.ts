import { oddsOf } from '../../src/game/odds/odds';
import { RULES } from '../../src/game/rules';
import { expect, test } from '../support/fake-app';
import { AGAINST_COMPUTER, at, battle } from './screens/match';

const openingOdds = () => oddsOf({ rules: RULES.classic, shots: [] });

test('the coach gives each cell its chance, until it is turned off', async ({ app }) => {
  const [corner, centre] = [app.cell('Enemy waters', at('A1')), app.cell('Enemy waters', at('E5'))];
  await app.show(battle('', { ...AGAINST_COMPUTER, coach: { on: true, odds: openingOdds() } }));
  await expect(centre).toHaveAccessibleDescription('21% chance, likeliest');
  await expect(centre).toHaveAccessibleName('E5, unexplored');
  await corner.hover();
  await expect(app.page.locator('.heat-figures text').first()).toHaveText('8%');

  await app.page.getByRole('switch', { name: 'Coach' }).click();
  await app.expectIntents({ type: 'prefer', change: { coach: false } });
  await app.show(battle('', AGAINST_COMPUTER));
  await expect(corner).toHaveAccessibleDescription('');

  await test.step('against a person there is no switch', async () => {
    await app.show(battle());
    await expect(app.page.getByRole('switch')).toHaveCount(0);
  });
});

test('the coach labels an estimate, and advises nothing between positions', async ({ app }) => {
  const tiles = app.page.locator('.heat-tiles rect');
  const odds = { ...openingOdds(), exact: false };
  await app.show(battle('', { ...AGAINST_COMPUTER, coach: { on: true, odds } }));
  await expect(tiles).toHaveCount(100);
  await expect(app.page.getByText('Estimated chance')).toBeVisible();

  await app.show(battle('B7', { ...AGAINST_COMPUTER, coach: { on: true } }));
  await expect(app.cell('Enemy waters', at('B7'))).toHaveAccessibleDescription('');
  await expect(app.cell('Enemy waters', at('E5'))).toHaveAccessibleDescription('');
  await expect(app.page.getByText('Thinking…')).toBeVisible();
  await expect(app.page.locator('.heat-figures text')).toHaveCount(0);
  await expect(tiles).toHaveCount(99);
});
