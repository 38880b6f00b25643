import type { Cell } from '../../src/game/cell';
import { expect, invitePhone, test, type Phone } from '../support/phone';
import type { PlayerPage } from '../support/player-page';

const NAMES = ['Bo', 'Cy', 'Di', 'Ed', 'Flo'];

/** From Home until the first volley. Returns the cells of each fleet, the host's first. */
async function gatherMelee(host: PlayerPage, phones: readonly Phone[]): Promise<Cell[][]> {
  await host.button('Melee').click();
  const link = await invitePhone(host);
  const arrivals = host.page.getByRole('dialog').getByRole('list', { name: 'here' });
  for (const [index, phone] of phones.entries()) {
    await phone.visit(link);
    await phone.joinAs(NAMES[index]);
    await expect(arrivals).toContainText(NAMES[index]);
    await phone.reaches('Setup');
  }
  await host.button('Close').click();

  const fleets = await Promise.all([host, ...phones].map((player) => player.shipCells()));
  for (const phone of phones) await phone.button('Ready').tap();
  await host.button('Ready').click();
  return fleets;
}

/** Makes each player's pick, and waits until all of them have seen the volley land. */
async function fireVolley(number: number, picks: ReadonlyMap<PlayerPage, Cell>) {
  for (const [player, cell] of picks) {
    await player.reaches('Aiming');
    await player.click(cell);
  }
  for (const { page } of picks.keys()) {
    await expect(page.locator('.game-log')).toContainText(`Volley ${number}`);
  }
}

test('one computer and five phones play a melee to its end', async ({ openPlayer, openPhone }) => {
  test.slow();
  const ada = await openPlayer('Ada');
  const phones = await Promise.all(Array.from({ length: 5 }, openPhone));
  const players = [ada, ...phones];
  const fleets = await gatherMelee(ada, phones);

  // Each picks an unhit cell of a rival's ships. A pick lands on everyone but whoever made it.
  let afloat = players.map((player, index) => ({ player, cells: fleets[index] }));
  for (let volley = 1; afloat.length > 1; volley++) {
    if (volley === 3) await phones[0].page.reload();
    const picks = new Map<PlayerPage, Cell>();
    for (const { player } of afloat) {
      const targets = afloat.flatMap((rival) => (rival.player === player ? [] : rival.cells));
      picks.set(player, targets.find((cell) => ![...picks.values()].includes(cell)) ?? targets[0]);
    }
    await fireVolley(volley, picks);
    afloat = afloat
      .map(({ player, cells }) => {
        const landed = [...picks].flatMap(([picker, cell]) => (picker === player ? [] : [cell]));
        return { player, cells: cells.filter((cell) => !landed.includes(cell)) };
      })
      .filter(({ cells }) => cells.length > 0);
  }

  for (const player of players) await player.reaches('Over');
  const pointsSeenBy = ({ page }: PlayerPage) => page.locator('table td').allTextContents();
  const points = await pointsSeenBy(ada);
  expect(points.length).toBeGreaterThanOrEqual(players.length);
  for (const phone of phones) {
    await expect(phone.result).toContainText('Your place');
    expect(await pointsSeenBy(phone)).toEqual(points);
  }
});
