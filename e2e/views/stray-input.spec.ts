import type { Locator } from '@playwright/test';
import { expect, test, type FakeApp } from '../support/fake-app';
import { AGAINST_COMPUTER, at, battle, ended, setup } from './screens/match';
import { DIRECT_ADDRESS, INVITE, games, joining } from './screens/menus';

// The clock stands still wherever it matters, so a busy machine cannot make a quick press a slow one.

const A_MOMENT = 500;

async function middleOf(control: Locator): Promise<[x: number, y: number]> {
  const box = await control.boundingBox();
  if (!box) throw new Error('The control is not on the screen');
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Clicks where a control is, without waiting for it as Playwright would. */
async function clickAtOnce(app: FakeApp, control: Locator): Promise<void> {
  await app.page.mouse.click(...(await middleOf(control)));
}

test('the rest of a press on Ready fires nothing, and holds up no other shot', async ({ app }) => {
  const { mouse, keyboard, clock } = app.page;
  const cell = (name: string) => app.cell('Enemy waters', at(name));
  async function getReady(press: () => Promise<void>): Promise<void> {
    await app.show(setup());
    await clock.runFor(2 * A_MOMENT);
    await press();
    await app.expectIntents({ type: 'ready' });
    await app.show(battle());
  }
  await app.show(setup());
  await app.stopClock();
  const ready = await middleOf(app.button('Ready'));

  await test.step('a second click, however slow the double click', async () => {
    await getReady(() => mouse.click(...ready));
    await mouse.click(...ready);
    await expect(app.grid('Enemy waters').locator('[role=gridcell]:hover')).toBeDisabled();
    await getReady(() => mouse.click(...ready));
    await clock.runFor(2 * A_MOMENT);
    await mouse.down({ clickCount: 2 });
    await mouse.up({ clickCount: 2 });
    await clickAtOnce(app, cell('B2'));
    await app.expectIntents({ type: 'fire', cell: at('B2') });
  });

  await test.step('a second Enter', async () => {
    await getReady(() => app.button('Ready').press('Enter'));
    await keyboard.press('Enter');
    await expect(cell('A1')).toBeDisabled();
    await keyboard.press('ArrowDown');
    await keyboard.press('Enter');
    await app.expectIntents({ type: 'fire', cell: at('B1') });
    await clock.runFor(A_MOMENT);
    await expect(cell('A1')).toBeEnabled();
  });
});

test('words typed on a board go to the chat, and a cell to Target', async ({ app }) => {
  const { keyboard } = app.page;
  await app.show(setup());
  await app.button('Ready').click();
  await app.show(battle());
  await keyboard.type('good luck');
  await expect(app.textbox('Message')).toHaveValue('good luck');
  await keyboard.press('Enter');
  await app.expectIntents({ type: 'ready' }, { type: 'say', text: 'good luck' });

  await app.cell('Enemy waters', 0).focus();
  await keyboard.type('j10\n');
  await app.expectIntents({ type: 'fire', cell: at('J10') });
  await expect(app.textbox('Message')).toBeEmpty();

  await app.show(battle('', AGAINST_COMPUTER));
  await app.cell('Enemy waters', 0).focus();
  await keyboard.type('good luck');
  await expect(app.textbox('Target')).toHaveValue('good luck');
  await keyboard.press('Escape');
  await expect(app.cell('Enemy waters', 0)).toBeFocused();
  await app.expectIntents();
});

test('what arrives unasked, or is uncovered, takes no click for a moment', async ({ app }) => {
  const { mouse, clock } = app.page;
  await app.show(battle());
  await app.stopClock();

  await test.step('a cell behind a sheet', async () => {
    await app.button('How to play').press('Enter');
    const close = await middleOf(app.button('Close'));
    await mouse.click(...close);
    await expect(app.page.getByRole('dialog')).toBeHidden();
    await mouse.click(...close);
    await expect(app.grid('Enemy waters').locator('[role=gridcell]:hover')).toBeDisabled();
    await app.expectIntents();
  });

  await test.step('Rematch, which keeps its own state meanwhile', async () => {
    const rematch = app.button('Rematch');
    await clock.runFor(A_MOMENT);
    await app.show(ended(battle(), { rematch: 'unavailable' }));
    await app.show(ended(battle()));
    await clickAtOnce(app, rematch);
    await expect(rematch).toBeDisabled();
    await expect(rematch).not.toBeFocused();
    await app.expectIntents();

    await clock.runFor(A_MOMENT);
    await expect(rematch).toBeEnabled();
    await clickAtOnce(app, rematch);
    await app.expectIntents({ type: 'rematch' });
  });

  await test.step('a row that is pushed under the pointer, unless a screen reader clicks', async () => {
    const listed = games(3, DIRECT_ADDRESS);
    const show = (from: number) =>
      app.show(joining({ nearby: { status: 'looked', games: listed.slice(from) } }));
    const rows = app.region('Nearby games').getByRole('list').getByRole('button');
    await show(0);
    await clock.runFor(2 * A_MOMENT);
    const first = await middleOf(rows.first());
    await mouse.move(...first);
    await show(1);
    await mouse.click(...first);
    await app.expectIntents();
    await rows.first().dispatchEvent('click');
    await app.expectIntents({ type: 'join', address: INVITE });
  });
});

test('an unsent cell does not stay in Target into the next match', async ({ app }) => {
  await app.show(battle());
  await app.textbox('Target').fill('B7');
  await app.show(ended(battle()));
  await app.show(setup({ number: 2 }));
  await expect(app.textbox('Target')).toBeEmpty();
});
