import { expect, test } from '../support/match';

test('two players hide their fleets in turn, fight, and come back for more', async ({
  openPlayer,
}) => {
  const screen = await openPlayer('Ada');
  const { page } = screen;

  await test.step('they give their names, and the younger a head start', async () => {
    await screen.button('Two players').click();
    await expect(screen.textbox('First player')).toHaveValue('Ada');
    await page.keyboard.type('Bo');
    await page.getByRole('radio', { name: 'Bo', exact: true }).check();
    await screen.button('Start').click();
  });

  await expect(page.getByRole('heading', { name: 'Bo, look away!' })).toBeVisible();
  await screen.button('Place Ada’s ships').click();
  await screen.button('Ready').dblclick();
  await screen.button('Place Bo’s ships').click();
  await screen.reaches('Setup');
  const [ship = 0] = await screen.cellsNamed('Bo’s fleet', /^Carrier/);
  await screen.button('Ready').click();

  await test.step('both fleets are hidden, and a double click is one shot', async () => {
    await expect(page.getByRole('gridcell', { name: 'unexplored' })).toHaveCount(200);
    await screen.cell('Bo’s fleet', ship).dblclick();
    await expect(screen.prompt).toContainText(/Bo’s turn Ada hit at .* The coach says: try E5!/);
    await screen.type(44);
    await expect(screen.log).toHaveText([/^Ada \w+ Hit$/, /^Bo E5 /]);
  });

  await test.step('the result and the review name them both', async () => {
    await screen.button('Resign').click();
    await screen.button('Ada resigns').click();
    await expect(screen.result).toContainText('Bo wins!Ada resigned.');
    await screen.button('Review').click();
    await expect(screen.button('Ada’s shots')).toBeVisible();
    await expect(page.getByRole('banner')).toContainText('Bo won');
    await screen.button('Back').click();
  });

  await screen.button('Keep for later').click();
  await expect(screen.region('Saved games')).toContainText('Ada · 0 – 1 · Bo');
  await screen.button('Resume').click();
  await screen.button('Rematch').click();
  await expect(screen.button('Place Ada’s ships')).toBeFocused();
});
