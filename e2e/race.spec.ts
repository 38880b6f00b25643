import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { MISSES } from '../src/game/race';
import { PlayerPage } from './support/player-page';
import { allowMisses, enter, hostRace, hunt, rowOf, say, scoreOf, shoot } from './support/race';
import { expect, test } from './support/server';

const heardBy = (racer: PlayerPage) => racer.page.locator('.live-region');

/** Listens on a loopback port for a moment, which fails if anything else is listening there. */
async function borrowPort(port: number): Promise<number> {
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  const taken = (server.address() as AddressInfo).port;
  await once(server.close(), 'close');
  return taken;
}

test('three windows chat, race to one winner, and race again', async ({ openPlayer }) => {
  test.slow();
  const all = await Promise.all(['Ada', 'Grace', 'Alan'].map((name) => openPlayer(name)));
  const [ada, grace, alan] = all;
  const address = await hostRace(ada);
  await enter(grace, address);
  await enter(alan, address);
  await expect(ada.page.getByRole('list', { name: 'Racers' })).toHaveText(/Ada.*Grace.*Alan/);
  await expect(heardBy(ada)).toContainText('Alan has joined.');
  await expect(grace.prompt).toContainText('Ada starts the race');
  await expect(grace.button('Start')).toBeHidden();
  await allowMisses(ada, MISSES.most);
  await expect(alan.page.getByRole('region', { name: 'Rules' })).toContainText('After 83 misses');

  await say(grace, '@alan: the corners');
  await expect(grace.log).toHaveText(['You Private, to Alan the corners']);
  await expect(alan.log).toHaveText(['Grace Private, to you the corners']);
  await expect(heardBy(alan)).toContainText('Grace says privately: the corners');
  await say(grace, '@Ada no colon');
  await expect(grace.alert).toContainText('There is no colon');
  await expect(grace.textbox('Message')).toHaveValue('@Ada no colon');
  await alan.button('Mute chat').click();
  await say(grace, 'Good luck');
  await expect(ada.log).toHaveText(['Grace Good luck']);
  await expect(alan.page.getByText('2 hidden')).toBeVisible();
  await expect(alan.log).toHaveCount(0);

  await ada.button('Start').click();
  const { length } = await hunt(grace);
  await expect(grace.prompt).toContainText(`Victory You sank the fleet in ${length} shots.`);
  await expect(alan.prompt).toContainText('Grace sank the fleet first. Ada starts the next round.');
  expect(await alan.cellsNamed('Enemy waters', /^[A-Z]/)).toEqual(
    await grace.cellsNamed('Enemy waters', /^sunk/),
  );
  for (const racer of all) {
    await expect(racer.summary).toContainText('Verified');
    await expect(racer.page.getByRole('rowheader')).toHaveText([/^Grace/, /^Ada/, /^Alan/]);
    await expect(scoreOf(racer, 'Grace')).toHaveText(['+1', '+1']);
    await expect(scoreOf(racer, 'Ada')).toHaveText(['−1', '−1']);
  }

  await allowMisses(ada, 1);
  await ada.button('Next round').click();
  await hunt(grace, 1);
  await grace.reaches('Out');
  await expect(rowOf(ada, 'Grace')).toContainText('out');
  await expect(rowOf(ada, 'Grace').getByRole('cell').last()).toHaveText('0');
  await Promise.all([hunt(ada, 1), hunt(alan, 1)]);
  await expect(grace.prompt).toContainText('No winner');
  await expect(scoreOf(grace, 'Grace')).toHaveText(['−1', '0']);
  await expect(scoreOf(grace, 'Alan')).toHaveText(['−1', '−2']);

  await ada.button('Leave').click();
  await ada.button('End the race').click();
  await expect(grace.prompt).toContainText('The referee has ended the race.');
  await grace.button('Leave').click();
  await expect(grace.button('Host a game')).toBeVisible();
  await expect(grace.button('Resume')).toBeHidden();
});

test('a race alone, by keyboard, opens no port and runs out of misses', async ({ openPlayer }) => {
  const port = await borrowPort(0);
  const ada = await openPlayer('Ada', ['--port', String(port)]);
  const { keyboard } = ada.page;
  for (const name of ['Race', 'Race alone']) {
    await ada.tabTo(ada.button(name));
    await keyboard.press('Enter');
  }
  await ada.tabTo(ada.page.getByRole('slider'));
  await keyboard.press('Home');
  await keyboard.press('ArrowRight');
  await expect(ada.page.getByRole('region', { name: 'Rules' })).toContainText('After 2 misses');
  await expect(ada.textbox('Message').or(ada.textbox('Your address'))).toHaveCount(0);
  await borrowPort(port);

  await ada.tabTo(ada.button('Start'));
  await keyboard.press('Enter');
  await ada.reaches('Aiming');
  await expect(heardBy(ada)).toContainText(/Round 1 starts in 3\..*Fire at will\./);
  for (let cell = 0; (await ada.cellsNamed('Enemy waters', /^miss/)).length < 2; cell++) {
    await ada.arrowTo(cell);
    await keyboard.press('Enter');
    await expect(ada.log).toHaveCount(cell + 1);
  }
  await expect(ada.prompt).toContainText('You ran out of misses.');
  await expect(heardBy(ada)).toContainText(/at A1\..*Defeat.*Your total is −1\./);
  await expect(ada.summary).toContainText('Verified');

  await ada.tabTo(ada.button('Next round'));
  await keyboard.press('Enter');
  await ada.reaches('Aiming');
  await expect(ada.cell('Enemy waters', 0)).toBeFocused();
  await ada.type(16);
  await expect(ada.log).toHaveText([/You B7/]);

  // Hosting does take the port, so its being free above meant something.
  await ada.button('Leave').click();
  await ada.button('Give up').click();
  await hostRace(ada);
  await expect(borrowPort(port)).rejects.toThrow('EADDRINUSE');
});

test('a killed racer resumes, and a killed referee is missed', async ({ openPlayer }) => {
  const [ada, grace] = await Promise.all([openPlayer('Ada'), openPlayer('Grace')]);
  await enter(grace, await hostRace(ada));
  await ada.button('Start').click();
  await grace.reaches('Aiming');
  const { result } = await shoot(grace, 44);

  await grace.window.kill();
  await expect(rowOf(ada, 'Grace')).toContainText('away');
  await shoot(ada, 0);
  const back = new PlayerPage(await grace.window.reopen());
  await expect(back.page.getByRole('listitem').first()).toContainText(
    /Race at 127.*Round 1 · total 0/,
  );
  await back.button('Resume').click();
  await expect(back.cell('Enemy waters', 44)).toHaveAccessibleName(`E5, ${result}`);
  await shoot(back, 0);
  await expect(heardBy(ada)).toContainText('Grace is back.');

  await ada.window.kill();
  await expect(back.prompt).toContainText('The referee cannot be reached.');
  await expect(back.prompt).toContainText('The referee has gone', { timeout: 30_000 });
  await back.button('Leave').click();
  await expect(back.button('Host a game')).toBeVisible();
});

test('a server referees, and a late arrival waits', async ({ openPlayer, openServer }) => {
  const [server, ada, grace] = await Promise.all([
    openServer(),
    openPlayer('Ada'),
    openPlayer('Grace'),
  ]);
  await ada.button('Race').click();
  await ada.button('Through a server').click();
  await ada.button('Open room').click();
  const form = ada.page.getByRole('region', { name: 'Through a server' });
  await expect(form.getByRole('alert')).toContainText('no server address');
  await ada.textbox('Server address').fill(server.address);
  await ada.page.getByRole('radio', { name: 'Listed' }).check();
  await ada.button('Open room').click();
  await expect(ada.textbox('Your address')).toHaveValue(new RegExp(`^${server.address}/`));
  await allowMisses(ada, 1);
  await ada.button('Start').click();

  await grace.button('Join a game').click();
  await grace.button('Server lobby').click();
  await grace.textbox('Server address').fill(server.address);
  await grace.page.keyboard.press('Enter');
  await grace.page.getByRole('button', { name: /^Ada Race/ }).click();
  await expect(grace.prompt).toContainText('Round 1 is on. You are in the next round.');
  await expect(grace.page.getByRole('region', { name: 'Rules' })).toContainText('After 1 miss ');
  await hunt(ada, 1);
  await expect(scoreOf(grace, 'Ada')).toHaveText(['−1', '−1']);

  await ada.button('Leave').click();
  await ada.button('Leave for good').click();
  await grace.button('Next round').click();
  await hunt(grace, 1);
  await expect(grace.summary).toContainText('Verified');
  await expect(scoreOf(grace, 'Grace')).toHaveText(['−1', '−1']);

  await server.kill();
  await server.restart();
  await expect(grace.prompt).toContainText('The referee has gone');
});
