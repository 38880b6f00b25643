import { expect, test } from '../support/fake-app';
import { at } from './screens/match';
import { afterVolleys, lobby } from './screens/melee';

const MELEE = afterVolleys('B1 B9 A1');

test('the lobby adds and removes computers, and holds the ships still once ready', async ({
  app,
}) => {
  await app.show(lobby(3));
  await app.button('Add hard computer').click();
  await app.button('Remove Alan').click();
  await app.button('Ready').click();
  await app.expectIntents(
    { type: 'add-computer', level: 'hard' },
    { type: 'remove-computer', id: 'id-2' },
    { type: 'ready' },
  );

  await app.show(lobby(3, { state: 'Ready' }));
  await app.cell('Your fleet', at('B1')).click();
  await app.page.keyboard.press('r');
  await app.button('Leave').click();
  await app.expectIntents({ type: 'leave' });
});

test('the aim is sent and mirrored, and only a cell where it can land is fired at', async ({
  app,
}) => {
  const mirrored = app.page.locator('.fleet-tile:has(.crosshair-frame)');
  await app.show(MELEE);
  await app.expectIntents({ type: 'aim' });

  await app.cell('Enemy waters', at('B9')).hover();
  await expect(mirrored).toHaveText([/Grace/]);
  await app.click(at('B9'));
  await app.expectIntents({ type: 'aim', cell: at('B9') }, { type: 'fire', cell: at('B9') });

  await app.click(at('B1'));
  await expect(app.alert).toContainText('B1 has already been fired at');
  await app.expectIntents({ type: 'aim' });
});

test('a key enlarges a board, and the cursor stays where it was', async ({ app }) => {
  const focused = app.page.locator(':focus');
  await app.show(lobby(3));
  await app.show(MELEE);
  await app.arrowTo(at('B1'));
  await expect(focused).toHaveAccessibleName('B1, explored');
  await expect(focused).toHaveAccessibleDescription('Grace and Alan are hit here.');

  await app.page.keyboard.press('2');
  await expect(app.page.getByRole('heading', { name: 'Grace’s fleet' })).toBeVisible();
  await expect(focused).toHaveAccessibleName('B1, hit');
  await app.page.keyboard.press('1');
  await expect(focused).toHaveAccessibleName('B1, Carrier');
  await app.page.keyboard.press('0');
  await expect(focused).toHaveAccessibleName('B1, explored');
});

test('the prompt tells of a passing step only if it lasts', async ({ app }) => {
  await app.show(MELEE);
  await app.stopClock();
  const waiting = { for: 'answers', from: ['Alan'] } as const;
  await app.show({ ...MELEE, state: 'Answering', pick: at('C3'), waiting });
  await app.reaches('Answering');
  await expect(app.prompt).toContainText('You hit 2 ships at B1');

  await app.page.clock.runFor(1000);
  await expect(app.prompt).toContainText('Waiting for Alan to say hit or miss.');
});
