import { openSettings } from '../../src/main/store/settings';
import { OLD_HAND } from '../support/fake-app';
import { expect, test } from '../support/match';
import { PlayerPage } from '../support/player-page';
import { at } from '../views/screens/match';
import { Film } from './film';

test('a game, from placing to a sinking', async ({ openWindow, temporaryFolder }, info) => {
  test.setTimeout(900_000);

  async function openWithFleet(name: string, fleet: string): Promise<PlayerPage> {
    const profile = temporaryFolder();
    openSettings(profile).update({ name, learnt: OLD_HAND.learnt, savedFleets: [fleet] });
    return new PlayerPage(await openWindow({ profile, args: ['--port', '0'] }));
  }

  const ada = await openWithFleet('Ada', 'B2h D3v I6h E10v A9v');
  const grace = await openWithFleet('Grace', 'J2h A1v B7h F9v E5h');
  await grace.join(await ada.host());
  for (const player of [ada, grace]) await player.button('Saved').click();
  await expect(grace.cell('Your fleet', at('E5'))).toHaveAccessibleName(/Destroyer/);
  await grace.button('Ready').click();
  await expect(ada.page.getByText('Grace is ready', { exact: true })).toBeVisible();

  const film = await Film.start(ada.page, info.outputDir, { x: 420, y: 400 });
  await film.watch(400);
  await film.glideTo(ada.cell('Your fleet', at('E3')), 400);
  await ada.page.mouse.down();
  await film.glideTo(ada.cell('Your fleet', at('E7')), 700);
  await ada.page.mouse.up();
  await expect(ada.cell('Your fleet', at('E7'))).toHaveAccessibleName(/Battleship/);
  await film.watch(200);
  await film.glideTo(ada.button('Ready'), 500);
  await film.click();
  await ada.reaches('Attacking');
  await film.watch(300);

  async function fire(cell: string): Promise<void> {
    await film.glideTo(ada.cell('Enemy waters', at(cell)), 400);
    await film.click();
    await ada.reaches('Waiting');
  }

  async function takeFire(cell: string): Promise<void> {
    await film.watch(1000);
    await grace.reaches('Attacking');
    await grace.type(at(cell));
    await ada.reaches('Attacking');
    await film.watch(700);
  }

  await fire('C3');
  await takeFire('G3');
  await fire('E5');
  await takeFire('B4');
  await fire('E6');
  await film.watch(300);
  await film.glideTo(ada.cell('Enemy waters', at('G9')), 400);
  await film.watch(2500);
  film.save('game');
});
