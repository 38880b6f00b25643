import type { Cell } from '../../src/game/cell';
import { expect, invitePhone, type Phone } from './phone';
import type { PlayerPage } from './player-page';

const NAMES = ['Bo', 'Cy', 'Di', 'Ed', 'Flo'];

/** From Home until the first volley. Returns the cells of each fleet, the host's first. */
export async function gatherMelee(host: PlayerPage, phones: readonly Phone[]): Promise<Cell[][]> {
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
export async function fireVolley(number: number, picks: ReadonlyMap<PlayerPage, Cell>) {
  for (const [player, cell] of picks) {
    await player.reaches('Aiming');
    await player.click(cell);
  }
  for (const { page } of picks.keys()) {
    await expect(page.locator('.game-log')).toContainText(`Volley ${number}`);
  }
}
