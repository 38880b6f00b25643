import type { Locator } from '@playwright/test';
import { formatCell } from '../../src/game/cell';
import { PlayerPage } from '../support/player-page';
import { expect, test } from '../support/match';

async function press(player: PlayerPage, control: Locator): Promise<void> {
  await player.tabTo(control);
  await player.page.keyboard.press('Enter');
}

async function order(player: PlayerPage, text: string): Promise<void> {
  await player.tabTo(player.textbox('Target'));
  await player.page.keyboard.type(text);
  await player.page.keyboard.press('Enter');
}

/** Keeps every utterance and every mouse event, since the live region keeps only the latest. */
function eavesdrop() {
  const record = { said: [] as string[], mouse: [] as string[] };
  for (const type of ['pointerdown', 'mousedown']) {
    addEventListener(type, () => record.mouse.push(type), true);
  }
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (!(target instanceof Element && target.matches('.live-region'))) continue;
      for (const node of addedNodes) record.said.push(node.textContent ?? '');
    }
  }).observe(document.body, { subtree: true, childList: true });
  return record;
}

test('a whole game is played and followed without a mouse', async ({ openWindow, openPlayer }) => {
  const ada = new PlayerPage(await openWindow({ args: ['--port', '0'] }));
  const grace = await openPlayer('Grace');
  const { keyboard } = ada.page;
  const record = await ada.page.evaluateHandle(eavesdrop);
  const latest = ada.heard.last();
  const focused = ada.page.locator(':focus');

  await test.step('hosting', async () => {
    await ada.tabTo(ada.textbox('Your name'));
    await keyboard.type('Ada');
    await press(ada, ada.button('Host a game'));
    await expect(ada.textbox('Your address')).toBeVisible();
    await expect(focused).toHaveCount(1);
    await grace.join(await ada.textbox('Your address').inputValue());
    await expect(ada.heard.first()).toContainText('Match 1 against Grace, classic rules.');
    await expect(focused).toHaveAccessibleName(/^A1,/);
  });

  await test.step('setup', async () => {
    await press(ada, ada.button('Random'));
    await expect(latest).toContainText('New layout: Carrier');

    const water = await ada.waterCells();
    const [from = 0, next] = await ada.cellsNamed('Your fleet', /^Destroyer$/);
    // The corner of a free square, in which the Destroyer fits either way round.
    const to =
      water.find((cell) => cell % 10 < 9 && [1, 10].every((by) => water.includes(cell + by))) ?? 0;
    const [along, turned] = next === from + 1 ? [1, 10] : [10, 1];
    await ada.tabTo(ada.grid('Your fleet'));
    await ada.arrowTo(from);
    await keyboard.press('Enter');
    await expect(
      ada.page.locator('[aria-live=polite]', { hasText: 'The Destroyer fits' }),
    ).toBeVisible();
    await ada.arrowTo(to);
    await keyboard.press('Enter');
    await expect(latest).toHaveText(
      `Destroyer moved: ${formatCell(to)} to ${formatCell(to + along)}.`,
    );
    await keyboard.press('r');
    const berth = `${formatCell(to)} to ${formatCell(to + turned)}`;
    await expect(latest).toHaveText(`Destroyer turned: ${berth}.`);

    await order(ada, 'fleet');
    await expect(latest).toContainText(`Destroyer, ${berth}, not hit.`);
    await grace.button('Ready').click();
    await expect(latest).toHaveText('Grace is ready.');
    await press(ada, ada.button('Ready'));
    await expect(latest).toHaveText('Your turn.');
    await expect(focused).toHaveAccessibleName('A1, unexplored');
  });

  const [targets, misses] = [await grace.shipCells(), await ada.waterCells()];
  await test.step('battle', async () => {
    for (const [round, target] of targets.entries()) {
      await ada.reaches('Attacking');
      if (round < 2) await ada.arrowTo(target).then(() => keyboard.press('Enter'));
      else await order(ada, formatCell(target));
      if (round === targets.length - 1) break;
      await grace.reaches('Attacking');
      await grace.type(misses[round] ?? 0);
      await expect(ada.log).toHaveCount(2 * round + 2);
    }
    await expect(ada.heard.filter({ hasText: 'Fair play.' })).toHaveCount(1);
    await expect(ada.textbox('Target')).toBeFocused();
  });

  await test.step('each shot was spoken once, with its cell, misses in a row too', async () => {
    const said = (await record.jsonValue()).said.join(' ');
    const cellsAfter = (words: RegExp) => Array.from(said.matchAll(words), ([, cell]) => cell);
    expect(cellsAfter(/You (?:hit|sank their \w+) at (\w+)\./g)).toEqual(targets.map(formatCell));
    expect(cellsAfter(/Grace missed at (\w+)\./g)).toEqual(misses.slice(0, 16).map(formatCell));
    expect(said.match(/Your turn\./g)).toHaveLength(17);
    expect(said.match(/Victory\./g)).toHaveLength(1);
  });

  await test.step('commands', async () => {
    const shot = `You sank their \\w+ at ${formatCell(targets.at(-1) ?? 0)}`;
    await order(ada, 'last 1');
    await order(ada, 'LAST1');
    await expect(ada.heard.filter({ hasText: new RegExp(`^${shot}\\.$`) })).toHaveCount(2);
    await order(ada, 'my row a');
    const reply = ada.page.getByRole('region', { name: 'Reply' });
    await expect(reply).toContainText('Your fleet, row A: A1');
    await keyboard.press('Escape');
    await expect(reply).toBeHidden();
    await order(ada, 'ahoy');
    await expect(ada.alert).toContainText('help');
  });

  await test.step('a rematch', async () => {
    await grace.button('Rematch').click();
    await expect(latest).toHaveText('Grace wants a rematch.');
    await press(ada, ada.button('Rematch'));
    await ada.reaches('Setup');
    await expect(focused).toHaveAccessibleName(/^A1,/);
    expect((await record.jsonValue()).mouse).toEqual([]);
  });
});
