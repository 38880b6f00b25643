import { CELLS, besides, corners, type Cell } from '../../src/game/cell';
import { RULES } from '../../src/game/rules';
import { expect, test, type FakeApp } from '../support/fake-app';
import { AGAINST_COMPUTER, at, seededFleet, setup } from './screens/match';

// In these Views the Carrier, which is ship 0, lies from B1 to B5, and row A is empty.

async function carry(app: FakeApp, from: string, to: string): Promise<void> {
  await app.cell('Your fleet', at(from)).hover();
  await app.page.mouse.down();
  await app.cell('Your fleet', at(to)).hover();
}

test('ships are placed with the mouse', async ({ app }) => {
  const { mouse, keyboard } = app.page;
  const preview = app.page.locator('.drop-preview');
  await app.show(setup());

  await test.step('the Carrier is accepted on A6', async () => {
    await carry(app, 'B1', 'A6');
    await expect(preview).toHaveAttribute('data-legal', 'true');
    await mouse.up();
    await app.expectIntents({ type: 'move', ship: 0, cell: at('A6'), orientation: 'h' });
  });

  await test.step('from A7, or on another ship, it goes back', async () => {
    await carry(app, 'B1', 'A7');
    await expect(preview).toHaveAttribute('data-legal', 'false');
    await mouse.up();
    await expect(app.alert).toContainText('runs off the board');

    await carry(app, 'B1', 'J2');
    await mouse.up();
    await expect(app.alert).toContainText('overlaps');
    await app.expectIntents();
  });

  await test.step('a click, a right click and R each turn it', async () => {
    await app.cell('Your fleet', at('B1')).click();
    await app.cell('Your fleet', at('B2')).click({ button: 'right' });
    await app.cell('Your fleet', at('B3')).hover();
    await keyboard.press('r');
    const turns = ['B1', 'B2', 'B3'].map(
      (cell) => ({ type: 'turn', ship: 0, about: at(cell) }) as const,
    );
    await app.expectIntents(...turns);
  });

  await test.step('Random in mid-drag lets go of the ship', async () => {
    await carry(app, 'B1', 'A6');
    await expect(preview).toBeVisible();
    await app.button('Random').press('Enter');
    await app.show(setup({ fleet: seededFleet('shuffled') }));
    await mouse.up();
    await expect(preview).toBeHidden();
    await expect(app.page.locator('.placed-ship')).toHaveCount(5);
    expect(await app.shipCells()).toHaveLength(17);
    await app.expectIntents({ type: 'random' });
  });
});

test('ships are placed with the keyboard', async ({ app }) => {
  const { keyboard } = app.page;
  await app.show(setup(AGAINST_COMPUTER));
  await app.tabTo(app.grid('Your fleet'));

  await app.arrowTo(at('B1'));
  await keyboard.press('Enter');
  await app.arrowTo(at('A6'));
  await expect(app.page.getByText('The Carrier fits at A6, across.')).toBeVisible();
  await keyboard.press('Enter');
  await app.expectIntents({ type: 'move', ship: 0, cell: at('A6'), orientation: 'h' });

  await app.arrowTo(at('B1'));
  await keyboard.press('Space');
  await app.arrowTo(at('A7'));
  await expect(app.page.getByText('The Carrier at A7 runs off the board.')).toBeVisible();
  await keyboard.press('Escape');
  await expect(app.page.locator('.drop-preview')).toBeHidden();

  await app.arrowTo(at('B5'));
  await keyboard.press('R');
  await app.expectIntents({ type: 'turn', ship: 0, about: at('B5') });
  await keyboard.press('Tab');
  await expect(app.button('Random')).toBeFocused();
});

test('Ready seals a lifted ship where it is shown, and waits if it does not fit', async ({
  app,
}) => {
  await app.show(setup());
  await app.cell('Your fleet', at('B1')).press('Enter');
  await app.arrowTo(at('A7'));
  await app.button('Ready').click();
  await expect(app.alert).toContainText('Put it down where it fits');

  await app.tabTo(app.grid('Your fleet'));
  await app.arrowTo(at('A6'));
  await app.button('Ready').click();
  await app.expectIntents(
    { type: 'move', ship: 0, cell: at('A6'), orientation: 'h' },
    { type: 'ready' },
  );
});

test('R turns a ship only while the pointer or the cursor is on it', async ({ app }) => {
  const { keyboard } = app.page;
  const turn = { type: 'turn', ship: 0, about: at('B1') } as const;
  await app.show(setup());
  await app.cell('Your fleet', at('B1')).click();
  await keyboard.press('r');
  await app.prompt.hover();
  await keyboard.press('r');
  await app.arrowTo(at('B2'));
  await keyboard.press('Tab');
  await keyboard.press('r');
  await app.expectIntents(turn, turn);
});

test('only the host can send a guest away, and only before the first match', async ({ app }) => {
  await app.show(setup());
  await app.button('Send away').click();
  await app.button('Yes, send them away').click();
  await app.expectIntents({ type: 'send-away' });

  for (const change of [{ seat: 'guest' }, { number: 2 }] as const) {
    await app.show(setup(change));
    await expect(app.button('Send away')).toBeHidden();
  }
});

test('the last and the saved fleet are offered, with a warning once seen', async ({ app }) => {
  const picks = app.page.getByRole('group', { name: 'Pick a fleet' }).getByRole('button');
  const warning = app.page.locator('.seen-warning');
  const show = (placed: boolean, seen: boolean) =>
    app.show(
      setup({
        savedFleet: { seen: placed && seen, saved: { placed, seen }, last: { placed: false } },
      }),
    );

  await app.show(setup());
  await expect(picks).toHaveText(['Random']);
  await app.button('Save fleet').click();
  await show(true, false);
  await expect(app.page.getByText('This is your saved fleet.')).toBeVisible();
  await expect(warning).toBeHidden();

  await show(false, true);
  await expect(warning).toContainText('your saved fleet');
  await app.button('Last used').click();
  await app.button('Saved').click();
  await app.expectIntents(
    { type: 'save-fleet' },
    { type: 'use-last-fleet' },
    { type: 'use-saved-fleet' },
  );
  const savedFleet = { seen: true, saved: { placed: true, seen: true } };
  await app.show(setup({ fleet: seededFleet('saved'), savedFleet }));
  await expect(warning).toContainText('this fleet before');
  await expect(app.heard.last()).toContainText('This opponent has seen this fleet before.');
});

for (const [rules, words] of [
  [RULES.salvo, 'One shot for each of your ships afloat.'],
  [RULES.russian, 'Ships may not touch'],
] as const) {
  test(`the ${rules.name} rules are shown and read out`, async ({ app }) => {
    await app.show(setup({ rules, seat: 'guest' }));
    await expect(app.page.locator('.setup-panel').getByText(words)).toBeVisible();
    await expect(app.heard.first()).toContainText(words);
  });
}

test('where ships may not touch, each has its margin, even in the hand', async ({ app }) => {
  await app.show(setup({ rules: RULES.russian }));
  const ships = await app.shipCells();
  const touchesShip = (cell: Cell) =>
    [...besides(cell), ...corners(cell)].some((near) => ships.includes(near));
  const margins = CELLS.filter((cell) => !ships.includes(cell) && touchesShip(cell));
  await expect(app.grid('Your fleet').getByLabel('next to a ship')).toHaveCount(margins.length);

  await app.cell('Your fleet', at('H2')).press('Enter');
  await expect(app.page.locator('.drop-preview-margin')).toBeVisible();
});
