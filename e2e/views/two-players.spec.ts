import { expect, test } from '../support/fake-app';
import { at, battle, seededFleet } from './screens/match';
import { curtain, placing, shared } from './screens/two-players';

test('nothing that was drawn, typed or spoken of a fleet outlasts its placing', async ({ app }) => {
  await app.show(placing());
  await app.show(placing({}, seededFleet('Ada')));
  await app.textbox('Target').fill('fleet');
  await app.page.keyboard.press('Enter');
  await expect(app.heard.filter({ hasText: /Carrier,? [A-J]\d+ to/ })).toHaveCount(2);
  await expect(app.button('Save fleet')).toHaveCount(0);

  await app.show(curtain({ turn: 'guest' }));
  await expect(app.heard).toHaveText([/^Ada, look away!/]);
  expect(await app.page.locator('body').innerHTML()).not.toMatch(/Carrier/);
});

test('the frame, the prompt and the keyboard pass with the turn', async ({ app }) => {
  const { page } = app;
  await app.show(shared(battle()));
  const places = () =>
    Promise.all([app.grid('Ada’s fleet').boundingBox(), app.grid('Bo’s fleet').boundingBox()]);
  const before = await places();
  await expect(app.prompt).toContainText('Ada’s turn');
  await app.cell('Ada’s fleet', at('C3')).click();
  await app.cell('Bo’s fleet', at('A2')).click();
  await app.expectIntents({ type: 'fire-as', seat: 'host', cell: at('A2') });

  await app.stopClock();
  await app.show(shared(battle('A2')));
  await expect(app.prompt).toContainText('Bo’s turn Ada missed at A2.');
  await expect(page.locator('.board-panel:has([data-mode])')).toContainText(
    /Ada’s fleet.*Bo, fire here!/,
  );
  await expect(app.cell('Ada’s fleet', at('C3'))).toBeFocused();
  expect(await places()).toEqual(before);

  // A second click and a second Enter were both Ada's.
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await app.show(shared(battle('A2 A1')));
  await app.show(shared(battle('A2 A1 A3')));
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await app.expectIntents({ type: 'fire-as', seat: 'guest', cell: at('C4') });
});
