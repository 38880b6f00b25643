import type { Cell } from '../../src/game/cell';
import type { PlayerPage } from '../support/player-page';
import { begin, exchangeFire, expect, test, typing } from '../support/match';
import { takePicture } from './camera';

/** A likely opening: scattered misses, one ship sunk and the Carrier found. */
async function opening(at: PlayerPage, sunk: RegExp): Promise<Cell[]> {
  const water = await at.waterCells();
  const misses = [40, 12, 67, 25, 78, 53, 3].flatMap((index) => water[index] ?? []);
  const carrier = await at.cellsNamed('Your fleet', /^Carrier$/);
  const victim = await at.cellsNamed('Your fleet', sunk);
  return [
    ...misses.slice(0, 3),
    ...victim,
    ...misses.slice(victim.length + 1),
    ...carrier.slice(1, 3),
  ];
}

test('the middle of a battle', async ({ pair: { host, guest } }) => {
  await begin(host, guest);
  await exchangeFire(
    typing(host, await opening(guest, /^Cruiser$/)),
    typing(guest, await opening(host, /^Destroyer$/)),
  );
  await expect(host.prompt).toContainText('Your turn');
  await guest.say('Found your Carrier');
  await expect(host.log.last()).toContainText('Found');
  await host.say('And I yours');
  await expect(host.log.last()).toContainText('yours');

  const [, next = 0] = await guest.cellsNamed('Your fleet', /^Carrier$/);
  await host.textbox('Message').blur();
  await takePicture(host.page, 'battle', host.cell('Enemy waters', next));
});
