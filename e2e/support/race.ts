import type { Cell } from '../../src/game/cell';
import { aimNormal } from '../../src/game/computer/hunt';
import { RACE_RULES } from '../../src/game/race';
import { seededRandom } from '../../src/game/random';
import type { Shot } from '../../src/game/shots';
import type { PlayerPage } from './player-page';
import { expect } from './match';

/** From Home. Returns the address. */
export async function hostRace(host: PlayerPage): Promise<string> {
  await host.button('Race').click();
  await host.button('Host a race').click();
  return host.textbox('Your address').inputValue();
}

/** Clicks a cell, reloading or not, and reads its answer off the board. */
async function shoot(racer: PlayerPage, cell: Cell): Promise<Shot> {
  const target = racer.cell('Enemy waters', cell);
  await racer.click(cell);
  await expect(target).toHaveAccessibleName(/, (miss|hit|sunk)/);
  const [, result, name] = (await target.getAttribute('aria-label')).split(' ');
  if (result !== 'sunk') return { cell, result };

  const [bow, next] = await racer.cellsNamed('Enemy waters', new RegExp(`^sunk ${name}$`));
  const index = RACE_RULES.ships.findIndex((ship) => ship.name === name);
  const orientation = next === bow + 1 ? 'h' : 'v';
  return { cell, result, ship: { ...RACE_RULES.ships[index], index, cell: bow, orientation } };
}

/** Hunts on from `earlier` as the computer would, until the fleet is sunk or `misses` have missed. */
export async function hunt(
  racer: PlayerPage,
  misses = Infinity,
  earlier: readonly Shot[] = [],
): Promise<Shot[]> {
  const random = seededRandom('hunt');
  const shots = [...earlier];
  const count = (result: Shot['result']) => shots.filter((shot) => shot.result === result).length;
  await racer.reaches('Aiming');
  while (count('miss') < misses && count('sunk') < RACE_RULES.ships.length) {
    shots.push(await shoot(racer, aimNormal({ rules: RACE_RULES, shots }, random)));
  }
  return shots;
}
