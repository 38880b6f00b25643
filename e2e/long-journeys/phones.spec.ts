import type { Cell } from '../../src/game/cell';
import { expect, invitePhone, test } from '../support/phone';
import { fireVolley, gatherMelee } from '../support/phone-melee';
import { PlayerPage } from '../support/player-page';
import { hostRace, hunt } from '../support/race';
import { hostRoom } from '../support/server';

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

test('two phones race the computer that referees', async ({ openPlayer, openPhone }) => {
  const [ada, bo, cy] = await Promise.all([openPlayer('Ada'), openPhone(), openPhone()]);
  await hostRace(ada);
  await ada.page.getByRole('slider', { name: 'Misses allowed' }).press('End');
  const link = await invitePhone(ada);
  for (const [name, phone] of Object.entries({ Bo: bo, Cy: cy })) {
    await phone.visit(link);
    await phone.joinAs(name);
    await expect(ada.page.getByRole('dialog').getByRole('list', { name: 'here' })).toContainText(
      name,
    );
  }
  await ada.button('Close').click();
  await ada.button('Start').click();

  await hunt(cy, 1);
  const opening = await hunt(bo, 1);
  await bo.page.reload();
  await hunt(bo, Infinity, opening);
  await expect(bo.prompt).toContainText('You sank the fleet');
  for (const racer of [ada, cy]) await expect(racer.prompt).toContainText('Bo sank the fleet');
  for (const racer of [ada, bo, cy]) await expect(racer.verdict).toContainText('Fair play');
});

test('a phone waits for a host that crashes and resumes', async ({ openPlayer, openPhone }) => {
  const [killed, phone] = await Promise.all([openPlayer('Ada'), openPhone()]);
  await killed.button('Host a game').click();
  await phone.visit(await invitePhone(killed));
  await phone.joinAs('Bo');
  await phone.button('Ready').tap();
  await killed.button('Ready').click();
  await killed.reaches('Attacking');
  await killed.type(0);
  await phone.reaches('Attacking');

  await killed.window.kill();
  await expect(phone.prompt).toContainText('Connection lost');
  const ada = new PlayerPage(await killed.window.reopen());
  await ada.button('Resume').click();
  await phone.fireAt(0);
  await ada.resign();
  for (const { verdict } of [ada, phone]) await expect(verdict).toContainText('Fair play');
});

test('the code of a room leads a phone through the server', async ({
  openServer,
  openPlayer,
  openPhone,
}) => {
  const [server, ada, phone] = await Promise.all([
    openServer('--web-port', '0'),
    openPlayer('Ada'),
    openPhone(),
  ]);
  await hostRoom(ada, server, 'Private');
  const link = await invitePhone(ada);
  expect(link).toContain(await server.frontPage());
  await phone.visit(link);
  await phone.joinAs('Bo');
  await phone.button('Ready').tap();
  await ada.button('Ready').click();
  await phone.reaches('Waiting');
  await ada.resign();
  for (const { verdict } of [ada, phone]) await expect(verdict).toContainText('Fair play');
});
