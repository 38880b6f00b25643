import { parseFleet } from '../../src/game/fleet';
import { RULES } from '../../src/game/rules';
import { cellsOf } from '../../src/game/ship';
import { expect, invitePhone, test } from '../support/phone';
import { PlayerPage } from '../support/player-page';
import { hostRace, hunt } from '../support/race';
import { hostRoom } from '../support/server';

const HOST_FLEET = 'A1h C3v J6h E9v G1h';

test('a phone that is turned on its side sinks a whole fleet', async ({
  openWebBot,
  openPhone,
}) => {
  const flags = ['--level', 'easy', '--fleet', HOST_FLEET];
  const [{ bot, link }, phone] = await Promise.all([openWebBot(...flags), openPhone()]);
  await phone.visit(link);
  await phone.joinAs('Bo');
  await phone.button('Ready').tap();
  const cells = parseFleet(RULES.classic, HOST_FLEET).value.flatMap(cellsOf);
  await phone.fireAt(...cells.splice(0, 8));

  await phone.page.setViewportSize({ width: 740, height: 340 });
  await phone.fireAt(...cells);

  await phone.reaches('Win');
  expect(await bot.event('end')).toMatchObject({ result: 'lose', verdict: 'verified' });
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
