import { CELLS, besides, corners, formatCell, type Cell } from '../src/game/cell';
import type { RulesName } from '../src/game/rules';
import type { PlayerPage } from './support/player-page';
import { begin, expect, test as base } from './support/match';

const test = base.extend<{ meetUnder: (rules: RulesName) => Promise<[PlayerPage, PlayerPage]> }>({
  meetUnder: ({ openPlayer }, use) =>
    use(async (rules) => {
      const [host, guest] = await Promise.all([openPlayer('Ada'), openPlayer('Grace')]);
      await host.page.getByRole('combobox', { name: 'Rules' }).selectOption(rules);
      await guest.join(await host.host());
      await Promise.all([host.reaches('Setup'), guest.reaches('Setup')]);
      await expect(guest.grid('Your fleet')).toBeVisible();
      return [host, guest];
    }),
});

const around = (cell: Cell) => [...besides(cell), ...corners(cell)].sort((a, b) => a - b);

async function expectBriefing(player: PlayerPage, words: string): Promise<void> {
  await expect(player.page.locator('.setup-panel').getByText(words)).toBeVisible();
  await expect(player.heard.first()).toContainText(words);
}

test('a salvo game counts down the shots to its end', async ({ meetUnder }) => {
  const [host, guest] = await meetUnder('salvo');
  await expectBriefing(guest, 'One shot for each of your ships afloat.');
  const targets: Cell[] = [];
  for (const ship of ['Destroyer', 'Cruiser', 'Submarine', 'Battleship', 'Carrier']) {
    targets.push(...(await guest.cellsNamed('Your fleet', new RegExp(ship))));
  }
  const water = await host.waterCells();
  await begin(host, guest);

  async function salvo(gunner: PlayerPage, target: PlayerPage, cells: Cell[], size: number) {
    for (const [fired, cell] of cells.entries()) {
      await expect(gunner.prompt).toContainText(new RegExp(`${size - fired} shots? left\\. Pick`));
      await expect(target.prompt).toContainText(`They have ${size - fired} shot`);
      await gunner.type(cell);
    }
  }

  for (const afloat of [3, 2, 1]) {
    await salvo(host, guest, targets.splice(0, 5), 5);
    const reply = water.splice(0, afloat);
    await salvo(guest, host, reply, afloat);
    const cells = reply.map(formatCell).join('(, | and )');
    await expect(host.prompt).toContainText(new RegExp(`Grace missed at ${cells}\\.`));
  }
  await salvo(host, guest, targets, 5);
  await Promise.all([host.reaches('Win'), guest.reaches('Lose')]);
  await expect(host.summary).toContainText('Verified');
});

test('Russian rules show margins, and the water that a hit gives away', async ({ meetUnder }) => {
  const [host, guest] = await meetUnder('russian');
  await expectBriefing(guest, 'Ships may not touch');
  const ships = await guest.shipCells();
  const [boat = 0] = await guest.cellsNamed('Your fleet', /Patrol boat/);
  const [, amidships = 0] = await guest.cellsNamed('Your fleet', /Battleship/);

  await test.step('every ship has its margin, and so has the one in hand', async () => {
    const margins = CELLS.filter(
      (cell) => !ships.includes(cell) && around(cell).some((near) => ships.includes(near)),
    );
    await expect(guest.grid('Your fleet').getByLabel('next to a ship')).toHaveCount(margins.length);
    await guest.cell('Your fleet', boat).press('Enter');
    await expect(guest.page.locator('.drop-preview-margin')).toBeVisible();
    await guest.page.keyboard.press('Escape');
  });

  await begin(host, guest);
  const marked = () => host.cellsNamed('Enemy waters', /^must be water$/);
  await host.click(boat);
  await expect(host.prompt).toContainText('A hit earns another shot.');
  expect(await marked()).toEqual(around(boat));

  const [wasted = 0] = around(boat);
  await host.click(wasted);
  await expect(host.alert).toContainText(`${formatCell(wasted)} must be water`);
  await host.click(amidships);
  await expect(guest.log).toHaveText([/Sank Patrol boat$/, /Hit$/]);
  await expect.poll(marked).toEqual(expect.arrayContaining(corners(amidships)));
});
