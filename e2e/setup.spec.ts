import { rowOf, type Cell } from '../src/game/cell';
import type { PlayerPage } from './support/player-page';
import { begin, expect, test } from './support/match';

const A6_TO_A10 = [5, 6, 7, 8, 9];

const carrierOf = (player: PlayerPage) => player.cellsNamed('Your fleet', /^Carrier$/);

async function shuffle(player: PlayerPage): Promise<void> {
  const before = await player.shipCells();
  await player.button('Random').press('Enter');
  await expect.poll(() => player.shipCells()).not.toEqual(before);
}

/** Shuffles until row A is empty and the Carrier lies across, and returns its first cell. */
async function clearTheTopRow(player: PlayerPage): Promise<Cell> {
  for (;;) {
    const [first = 0, second] = await carrierOf(player);
    const clear = (await player.shipCells()).every((cell) => rowOf(cell) > 0);
    if (clear && second === first + 1) return first;
    await shuffle(player);
  }
}

async function carry(player: PlayerPage, from: Cell, to: Cell): Promise<void> {
  await player.cell('Your fleet', from).hover();
  await player.page.mouse.down();
  await player.cell('Your fleet', to).hover();
}

async function expectCarrier(player: PlayerPage, lying: 'across' | 'down'): Promise<Cell> {
  const stride = async () => {
    const [first = 0, second = 0] = await carrierOf(player);
    return second - first;
  };
  await expect.poll(stride).toBe(lying === 'across' ? 1 : 10);
  return (await carrierOf(player))[0] ?? 0;
}

test('ships are placed with the mouse', async ({ solo }) => {
  const { mouse, keyboard } = solo.page;
  const ghost = solo.page.locator('.drop-preview');

  await test.step('the Carrier is accepted on A6', async () => {
    await carry(solo, await clearTheTopRow(solo), 5);
    await expect(ghost).toHaveAttribute('data-legal', 'true');
    await mouse.up();
    await expect.poll(() => carrierOf(solo)).toEqual(A6_TO_A10);
  });

  await test.step('from A7, or on another ship, it goes back', async () => {
    await carry(solo, 5, 6);
    await expect(ghost).toHaveAttribute('data-legal', 'false');
    await mouse.up();
    await expect(solo.alert).toContainText('runs off the board');

    const [occupied = 0] = await solo.cellsNamed('Your fleet', /^Destroyer$/);
    await carry(solo, occupied % 10 < 5 ? 5 : 9, occupied);
    await mouse.up();
    await expect(solo.alert).toContainText('overlaps');
    expect(await carrierOf(solo)).toEqual(A6_TO_A10);
  });

  await test.step('a click, a right click and R each turn it', async () => {
    await solo.cell('Your fleet', 5).click();
    await solo.cell('Your fleet', await expectCarrier(solo, 'down')).click({ button: 'right' });
    await solo.cell('Your fleet', await expectCarrier(solo, 'across')).hover();
    await keyboard.press('r');
    await expectCarrier(solo, 'down');
  });

  await test.step('Random in mid-drag leaves exactly one fleet', async () => {
    const [held = 0] = await carrierOf(solo);
    await carry(solo, held, 99);
    await expect(ghost).toBeVisible();
    await shuffle(solo);
    const shuffled = await solo.shipCells();
    await mouse.up();
    await expect(ghost).toBeHidden();
    await expect(solo.page.locator('.placed-ship')).toHaveCount(5);

    await solo.button('Ready').click();
    await solo.reaches('Attacking');
    expect(shuffled).toHaveLength(17);
    expect(await solo.shipCells()).toEqual(shuffled);
  });
});

test('ships are placed with the keyboard', async ({ solo }) => {
  const { keyboard } = solo.page;
  const start = await clearTheTopRow(solo);
  await solo.tabTo(solo.grid('Your fleet'));

  await solo.arrowTo(start);
  await keyboard.press('Enter');
  await solo.arrowTo(5);
  await expect(solo.page.getByText('The Carrier fits at A6, across.')).toBeVisible();
  await keyboard.press('Enter');
  await expect.poll(() => carrierOf(solo)).toEqual(A6_TO_A10);

  await keyboard.press('Space');
  await keyboard.press('ArrowRight');
  await expect(solo.page.getByText('The Carrier at A7 runs off the board.')).toBeVisible();
  await keyboard.press('Escape');
  await expect(solo.page.locator('.drop-preview')).toBeHidden();
  expect(await carrierOf(solo)).toEqual(A6_TO_A10);

  await keyboard.press('R');
  await expectCarrier(solo, 'down');
  await keyboard.press('Tab');
  await expect(solo.button('Random')).toBeFocused();
});

test('a host can send a guest away, and wait for another', async ({ pair: { host, guest } }) => {
  await expect(guest.button('Send away')).toBeHidden();
  await host.button('Send away').click();
  await host.button('Yes, send them away').click();

  await expect(guest.page.getByText('The host sent you away')).toBeVisible();
  await expect(host.textbox('Your address')).toBeVisible();
});

test('a saved fleet comes back, with a warning once it has been seen', async ({ pair }) => {
  const { host, guest } = pair;
  const warning = host.page.locator('.seen-warning');
  await expect(host.button('Use saved fleet')).toBeDisabled();
  const saved = await host.shipCells();
  await host.button('Save fleet').click();
  await expect(host.page.getByText('This is your saved fleet.')).toBeVisible();
  await expect(warning).toBeHidden();

  await begin(host, guest);
  await guest.resign();
  await host.button('Rematch').click();
  await guest.button('Rematch').click();
  await host.reaches('Setup');
  await expect(host.button('Send away')).toBeHidden();
  await expect(warning).toContainText('your saved fleet');
  expect(await host.shipCells()).not.toEqual(saved);

  await host.page.setViewportSize({ width: 900, height: 600 });
  await host.button('Use saved fleet').click();
  await expect(warning).toContainText('this fleet before');
  await expect(host.heard.last()).toContainText('This opponent has seen this fleet before.');
  expect(await host.shipCells()).toEqual(saved);
  await expect(host.button('Ready')).toBeInViewport({ ratio: 0.99 });
});
