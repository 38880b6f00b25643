import type { Page } from '@playwright/test';
import type { Cell } from '../../src/game/cell';
import type { Bridge } from '../../src/machine/api/bridge';
import type { View } from '../../src/machine/api/view';
import { BOTH_SHELLS, begin, exchangeFire, expect, test } from '../support/match';

/** Listens as the renderer does. The returned function gives every View sent so far. */
async function recordViews(page: Page): Promise<() => Promise<View[]>> {
  const views = await page.evaluateHandle(() => {
    const seen: View[] = [];
    const { battleship } = window as { battleship?: Bridge };
    if (battleship) battleship.subscribe((view) => seen.push(view));
    else {
      const socket = new WebSocket(new URL('./socket', location.href.replace('http', 'ws')));
      socket.onmessage = ({ data }) => seen.push(JSON.parse(data));
    }
    return seen;
  });
  return () => views.jsonValue();
}

test('two windows play a match and a rematch', BOTH_SHELLS, async ({ pair }) => {
  const { host, guest } = pair;
  const guestViews = await recordViews(guest.page);
  const byMouse = (cells: Cell[]) => ({ player: host, cells, fire: host.click.bind(host) });
  const byArrows = async (cell: Cell) => {
    await guest.arrowTo(cell);
    await guest.page.keyboard.press('Enter');
  };

  await test.step('both get ready', async () => {
    await host.button('Ready').click();
    await host.reaches('Start');
    await expect(guest.prompt).toContainText('Ada is waiting for you.');
    await guest.tabTo(guest.button('Ready'));
    await guest.page.keyboard.press('Enter');
    await guest.reaches('Waiting');
    await expect(guest.cell('Enemy waters', 0)).toBeFocused();
    await expect(host.grid('Your fleet').getByRole('gridcell')).toHaveCount(100);
    await expect(host.grid('Enemy waters').getByRole('gridcell')).toHaveCount(100);
  });

  const hostShips = await host.shipCells();
  await test.step('the host wins', async () => {
    const misses = (await host.waterCells()).slice(0, 16);
    await exchangeFire(byMouse(await guest.shipCells()), {
      player: guest,
      cells: misses,
      fire: byArrows,
    });
    await Promise.all([host.reaches('Win'), guest.reaches('Lose')]);
    await expect(host.prompt).toContainText('Victory');
    await expect(guest.prompt).toContainText('Defeat');
    await expect(host.verdict).toContainText('Fair play');
    await expect(host.result).toContainText(/You win!Won without a scratch, \d+ shots faster/);
    expect(await host.cellsNamed('Enemy waters', /^sunk [A-Z]/)).toHaveLength(17);
  });

  await test.step('the surviving ships appear now, and were never sent before', async () => {
    expect(await guest.cellsNamed('Enemy waters', /^[A-Z]/)).toEqual(hostShips);
    const live = (await guestViews()).flatMap(({ screen }) =>
      screen.kind === 'match' && !screen.ending ? [screen] : [],
    );
    expect(live.length).toBeGreaterThan(16);
    for (const { fleet, shots, ...rest } of live) {
      const aboutTheEnemy = [rest, shots.filter(({ by }) => by === 'me')];
      expect(JSON.stringify(aboutTheEnemy)).not.toContain('orientation');
      expect(fleet).toEqual(live[0]?.fleet);
    }
  });

  await test.step('the guest opens the rematch and wins it', async () => {
    await host.button('Rematch').click();
    await expect(guest.prompt).toContainText('Ada wants a rematch.');
    await guest.tabTo(guest.button('Rematch'));
    await guest.page.keyboard.press('Enter');
    await begin(guest, host);

    await host.resign();
    await Promise.all([guest.reaches('Win'), host.reaches('Lose')]);
    await expect(host.page.getByRole('banner')).toContainText('You 1 – 1 Grace');
    await expect(guest.page.getByRole('banner')).toContainText('You 1 – 1 Ada');
  });
});
