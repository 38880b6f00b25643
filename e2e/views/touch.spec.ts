import type { Locator } from '@playwright/test';
import { expect, test, type FakeApp } from '../support/fake-app';
import { at, battle, chatOf, setup, wonBattle } from './screens/match';
import { afterVolleys } from './screens/melee';
import { joining } from './screens/menus';
import { RACING } from './screens/race';

// The clock stands still wherever it matters, so a busy machine cannot make a quick tap a slow one.

const A_MOMENT = 500;

async function middleOf(control: Locator): Promise<{ x: number; y: number }> {
  const box = await control.boundingBox();
  if (!box) throw new Error('The control is not on the screen');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Taps where a control is, without waiting for it as Playwright would. */
async function tapAtOnce({ page }: FakeApp, control: Locator): Promise<void> {
  const { x, y } = await middleOf(control);
  await page.touchscreen.tap(x, y);
}

/** The same, a moment after whatever came before. */
async function tap(phone: FakeApp, control: Locator): Promise<void> {
  await phone.page.clock.runFor(A_MOMENT);
  await tapAtOnce(phone, control);
}

/** Playwright can only tap, so a finger is moved through Chromium's own protocol. */
async function slide({ page }: FakeApp, from: Locator, to: Locator): Promise<void> {
  const chromium = await page.context().newCDPSession(page);
  const touch = (
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    ...touchPoints: { x: number; y: number }[]
  ) => chromium.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', await middleOf(from));
  await touch('touchMove', await middleOf(to));
  await touch('touchEnd');
}

test('a tap aims, and only a second tap on that cell, or Fire, fires', async ({ phone }) => {
  const cell = (name: string) => phone.cell('Enemy waters', at(name));
  const [target, sight] = [phone.textbox('Target'), phone.page.locator('.touch-sight')];
  await phone.show(battle());
  await phone.stopClock();
  await expect(phone.prompt).toContainText('Tap a cell to aim.');

  await test.step('Fire needs an aim', async () => {
    await tap(phone, phone.button('Fire'));
    await expect(phone.alert).toContainText('Tap a cell in enemy waters first.');
    await phone.expectIntents();
  });

  await test.step('another cell, a double tap and a swipe fire nothing', async () => {
    await tap(phone, cell('C3'));
    await tap(phone, cell('E7'));
    await tapAtOnce(phone, cell('E7'));
    await phone.page.clock.runFor(A_MOMENT);
    await slide(phone, cell('E7'), cell('H7'));
    await expect(target).toHaveValue('E7');
    await expect(target).not.toBeFocused();
    await expect(sight).toBeVisible();
    await expect(phone.prompt).toContainText('Tap E7 again, or press Fire.');
    await phone.expectIntents();
  });

  await test.step('each way of firing uses the aim up', async () => {
    await tap(phone, cell('E7'));
    await expect(sight).toBeHidden();
    await tap(phone, cell('J10'));
    await tap(phone, phone.button('Fire'));
    await expect(target).toBeEmpty();
    await phone.expectIntents({ type: 'fire', cell: at('E7') }, { type: 'fire', cell: at('J10') });
  });

  await test.step('a mouse, a screen reader and the keyboard fire at once', async () => {
    await cell('A2').dispatchEvent('click');
    await cell('A3').click();
    await phone.page.keyboard.type('a4\n');
    const shots = ['A2', 'A3', 'A4'].map((name) => ({ type: 'fire', cell: at(name) }) as const);
    await phone.expectIntents(...shots);
  });
});

test('an aim is forgotten once it is out of sight or out of turn', async ({ phone }) => {
  const { page } = phone;
  const interruptions = {
    'the turn ends': async () => {
      await phone.show({ ...battle(), state: 'AttackWait', aimed: 0 });
      await phone.show(battle());
    },
    'the screen locks': () =>
      page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
    'the chat opens': async () => {
      await tap(phone, phone.button('Chat'));
      await tap(phone, phone.button('Chat'));
    },
    'the boards swap': () => tap(phone, phone.button('Show Your fleet')),
  };
  await phone.show(battle());
  await phone.stopClock();
  for (const [name, interrupt] of Object.entries(interruptions)) {
    await tap(phone, phone.cell('Enemy waters', at('E7')));
    await expect(phone.textbox('Target'), name).toHaveValue('E7');
    await interrupt();
    await page.clock.runFor(A_MOMENT);
    await expect(phone.textbox('Target'), name).toBeEmpty();
  }
  await phone.expectIntents();
});

test('a race and a melee are aimed at in the same way', async ({ phone }) => {
  const cell = at('B9');
  await phone.show({ ...RACING, shots: [] });
  await phone.cell('Enemy waters', cell).tap();
  await phone.expectIntents();
  await phone.cell('Enemy waters', cell).tap();
  await phone.expectIntents({ type: 'fire', cell });

  // The aim is what a melee fires when the time is up.
  await phone.show(afterVolleys('B1 B9 A1'));
  await phone.cell('Enemy waters', cell).tap();
  await phone.expectIntents({ type: 'aim' }, { type: 'aim', cell });
  await phone.button('Fire').tap();
  await phone.expectIntents({ type: 'fire', cell }, { type: 'aim' });
});

test('the large board follows the action, once each shot has been seen', async ({ phone }) => {
  const { clock } = phone.page;
  const expectSmall = (board: string) => expect(phone.button(`Show ${board}`)).toBeVisible();
  async function play(cells: string, ms: number): Promise<void> {
    await phone.show(battle(cells));
    await clock.runFor(ms);
  }
  await phone.show(battle());
  await phone.stopClock();

  await test.step('each shot lands on the large board', async () => {
    await play('A1', 1200);
    await expectSmall('Your fleet');
    await clock.runFor(600);
    await expectSmall('Enemy waters');
    await play('A1 A1', 800);
    await expectSmall('Enemy waters');
    await clock.runFor(400);
    await expectSmall('Your fleet');
  });

  await test.step('a quick reply lands on the small map', async () => {
    await play('A1 A1 J1', 500);
    await play('A1 A1 J1 A2', 1300);
    await expectSmall('Your fleet');
  });

  await test.step('a sinking is seen to its end', async () => {
    await play('A1 A1 J1 A2 J2', 2500);
    await expectSmall('Your fleet');
    await clock.runFor(500);
    await expectSmall('Enemy waters');
  });

  await test.step('a tap swaps the small map in, and it stays', async () => {
    await tap(phone, phone.button('Show Enemy waters'));
    await clock.runFor(10_000);
    await expectSmall('Your fleet');
    await phone.expectIntents();
  });
});

test('ships are placed by drag and by tap', async ({ phone }) => {
  // The Carrier, which is ship 0, lies from B1 to B5.
  const cell = (name: string) => phone.cell('Your fleet', at(name));
  const movedTo = (name: string) =>
    ({ type: 'move', ship: 0, cell: at(name), orientation: 'h' }) as const;
  await phone.show(setup());
  await expect(phone.prompt).toContainText('Drag your ships, or tap to turn them.');

  await slide(phone, cell('B2'), cell('E6'));
  await phone.expectIntents(movedTo('E5'));

  await cell('B2').tap();
  await phone.expectIntents({ type: 'turn', ship: 0, about: at('B2') });
  await expect(phone.page.getByText('Tap the water to move the Carrier there.')).toBeVisible();
  // Its middle cannot go on the last column, so its end does. The second tap has no ship to move.
  await cell('G10').tap();
  await cell('A5').tap();
  await phone.expectIntents(movedTo('G6'));
});

test('a new line of chat is shown and counted until the chat is opened', async ({ phone }) => {
  const said = (...lines: string[]) =>
    phone.show(battle('', { chat: chatOf(...lines.map((text) => ['opponent', text] as const)) }));
  const [chat, preview] = [phone.button('Chat'), phone.page.locator('.chat-preview')];
  await said('Hello');
  await phone.stopClock();
  await expect(preview).toBeHidden();

  await said('Hello', 'Ready?', '<b>Go</b>');
  await phone.page.clock.runFor(A_MOMENT);
  await expect(preview).toHaveText('Grace <b>Go</b>');
  await phone.page.clock.runFor(10_000);
  await expect(preview).toBeHidden();
  await expect(chat).toHaveAccessibleDescription('2 new lines');

  await tap(phone, chat);
  await expect(phone.log.last()).toBeInViewport();
  await expect(phone.textbox('Message')).toBeInViewport({ ratio: 1 });
  await expect(phone.textbox('Message')).not.toBeFocused();
  await expect(chat).toHaveAccessibleDescription('');
});

test('a keyboard that shortens the page does not turn it sideways', async ({ phone }) => {
  await phone.show(battle('', { chat: chatOf(['opponent', 'Hello']) }));
  await tap(phone, phone.button('Chat'));
  await phone.textbox('Message').tap();
  await phone.page.setViewportSize({ width: 360, height: 340 });
  await phone.page.keyboard.type('Hi');
  await expect(phone.textbox('Message')).toBeInViewport({ ratio: 1 });
  await expect(phone.page.locator('[data-handheld]')).toHaveAttribute('data-handheld', 'upright');
});

test('the card of a result says what the prompt behind it would', async ({ phone }) => {
  const boxOf = (part: Locator) => part.evaluate((element) => element.getBoundingClientRect());
  for (const size of [
    { width: 360, height: 640 },
    { width: 640, height: 340 },
  ]) {
    await phone.page.setViewportSize(size);
    for (const [rematch, words] of [
      ['offered', 'Grace wants a rematch.'],
      ['asked', 'Waiting for Grace to accept the rematch.'],
    ] as const) {
      await phone.show(wonBattle({ rematch }));
      const advice = await boxOf(phone.result.getByText(words));
      const buttons = await boxOf(phone.page.locator('.result-actions'));
      expect(advice.height).toBeGreaterThan(0);
      expect(advice.bottom).toBeLessThanOrEqual(buttons.top + 1);
    }
  }
});

test('the menu closes behind the question that it asks', async ({ phone }) => {
  await phone.show(battle());
  await phone.button('Menu').tap();
  await phone.button('Resign').tap();
  await phone.button('Yes, resign').tap();
  await phone.expectIntents({ type: 'resign' });
  await expect(phone.button('Resign')).toBeHidden();
  await expect(phone.button('Menu')).toBeFocused();
});

test('no keyboard comes up unasked, and the first touch starts the sound', async ({ phone }) => {
  const { page } = phone;
  const resumedDuring = await page.evaluateHandle(() => {
    const events: (string | undefined)[] = [];
    AudioContext.prototype.resume = async () => void events.push(window.event?.type);
    return events;
  });
  await phone.show(joining());
  await expect(phone.textbox('Address')).not.toBeFocused();
  await page.getByRole('heading', { level: 1 }).tap();
  expect(await resumedDuring.jsonValue()).toEqual(['touchend']);
});
