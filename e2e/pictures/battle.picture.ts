import type { Cell } from '../../src/game/cell';
import { packagePath } from '../../src/main/package-root';
import type { Captain } from '../support/captain';
import { begin, exchangeFire, expect, test, typing } from '../support/match';

/** A likely opening: scattered misses, one ship sunk and the Carrier found. */
async function opening(at: Captain, sunk: RegExp): Promise<Cell[]> {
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
  await host.page.setViewportSize({ width: 1280, height: 760 });
  await host.page.emulateMedia({ colorScheme: 'dark' });
  await begin(host, guest);
  await exchangeFire(
    typing(host, await opening(guest, /^Cruiser$/)),
    typing(guest, await opening(host, /^Destroyer$/)),
  );
  await expect(host.prompt).toContainText('Your turn');

  const [, next = 0] = await guest.cellsNamed('Your fleet', /^Carrier$/);
  await host.textbox('Target').blur();
  await host.cell('Enemy waters', next).hover();
  const path = packagePath('docs', 'images', 'battle.png');
  await host.page.screenshot({ path, animations: 'disabled' });
});
