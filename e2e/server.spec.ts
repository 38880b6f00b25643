import { PlayerPage } from './support/player-page';
import { begin, exchangeFire, firstMiss, typing } from './support/match';
import { askForRoom, expect, hostRoom, offerRoom, roomAddress, test } from './support/server';

const linkCard = ({ page }: PlayerPage) => page.getByRole('region', { name: 'Link' });
const roomPanel = ({ page }: PlayerPage) => page.getByRole('region', { name: 'Through a server' });
const lobby = ({ page }: PlayerPage) => page.getByRole('region', { name: 'Server lobby' });

async function browse(guest: PlayerPage, server: string): Promise<void> {
  await guest.textbox('Server address').fill(server);
  await guest.button('Browse').click();
}

test('a game in a private room outlives its server', async ({ openServer, openPlayer }) => {
  const [server, host, guest] = await Promise.all([
    openServer(),
    openPlayer('Ada'),
    openPlayer('Grace'),
  ]);
  const both = [host, guest];

  await test.step('the guest types what the host reads aloud', async () => {
    const address = await hostRoom(host, server);
    const code = await host.page.locator('.room-code').innerText();
    expect(code).toMatch(/^\d{3}-\d{3}-\d{3}$/);
    expect(address).toBe(`${server.address}/${code}`);

    const safety = await host.page.locator('.safety-code').innerText();
    await guest.join(`${server.address} ${code.replaceAll('-', ' ')}`);
    for (const { page } of both)
      await expect(page.getByText(`Safety code ${safety}`)).toBeVisible();
  });

  await begin(host, guest);
  await guest.textbox('Message').fill('Hello from afar');
  await guest.button('Send').click();
  await expect(host.log).toHaveText([/Hello from afar/]);
  const [hits, misses] = [await guest.shipCells(), (await host.waterCells()).slice(0, 16)];
  const play = (from: number, to: number) =>
    exchangeFire(typing(host, hits.slice(from, to)), typing(guest, misses.slice(from, to)));
  await play(0, 4);

  await test.step('the server is killed and started again', async () => {
    await server.kill();
    for (const { prompt } of both) await expect(prompt).toContainText('Link dropped');
    await expect(linkCard(host).getByRole('alert')).toContainText('The server is out of reach');
    await server.restart();
    for (const player of both) await expect(linkCard(player)).toBeHidden();
  });

  await play(4, 17);
  await Promise.all([host.reaches('Win'), guest.reaches('Lose')]);
  for (const { summary } of both) await expect(summary).toContainText('Verified');

  await test.step('next time both know the server, and nobody is offered the room', async () => {
    const ada = new PlayerPage(await host.window.reopen());
    await offerRoom(ada);
    await expect(ada.textbox('Server address')).toHaveValue(server.address);
    await expect(ada.textbox('Your address')).toHaveValue(/:\d+$/);

    const grace = new PlayerPage(await guest.window.reopen());
    await grace.button('Join a game').click();
    await grace.button('Server lobby').click();
    await expect(grace.textbox('Server address')).toHaveValue(server.address);
    await expect(lobby(grace)).toContainText('See who is waiting');
    await expect(grace.page.getByRole('heading', { name: 'Recent' })).toBeHidden();
  });
});

test('a room that has to move shows its new address', async ({
  openServer,
  openPlayer,
  temporaryFolder,
}) => {
  const [server, host, guest] = await Promise.all([
    openServer(),
    openPlayer('Ada'),
    openPlayer('Grace'),
  ]);
  const old = await hostRoom(host, server);
  await guest.join(old);
  await begin(host, guest);

  await server.kill();
  const another = await server.restart(temporaryFolder());
  await expect(linkCard(host).getByRole('alert')).toContainText('new address');
  const address = await linkCard(host).locator('code').first().innerText();
  expect(address).not.toBe(old);

  await guest.textbox('Host’s address, if it changed').fill(address);
  await guest.button('Try this address').click();
  await expect(linkCard(host)).toBeHidden();
  await host.click(await firstMiss(guest));
  await guest.reaches('Attacking');

  await test.step('once it has been used, it is no longer news', async () => {
    await guest.window.kill();
    await expect(linkCard(host)).toContainText('comes back by itself');
    await expect(host.alert).toBeHidden();
    await another.kill();
    await expect(host.alert).toContainText('out of reach');
  });
});

test('a listed room is joined from the lobby, even after Send away', async ({
  openServer,
  openPlayer,
}) => {
  const [server, host, guest] = await Promise.all([
    openServer(),
    openPlayer('Ada'),
    openPlayer('Grace'),
  ]);
  await guest.button('Join a game').click();
  await guest.button('Server lobby').click();
  await browse(guest, server.address);
  await expect(lobby(guest)).toContainText('No game is listed');

  const address = await hostRoom(host, server, 'Listed');
  await host.page.getByRole('combobox', { name: 'Rules' }).selectOption('salvo');
  const game = guest.button(`Ada Salvo rules ${address}`);
  await game.click();
  await Promise.all([host.reaches('Setup'), guest.reaches('Setup')]);

  await host.button('Send away').click();
  await host.button('Yes, send them away').click();
  await expect(guest.alert).toContainText('sent you away');
  expect(await roomAddress(host)).toBe(address);
  await expect(roomPanel(host)).toContainText('listed in the lobby');

  await guest.button('Join a game').click();
  await guest.button('Server lobby').click();
  await guest.button('Browse').click();
  await game.click();
  await begin(host, guest);
});

test('a host is told why there is no room, and can put it right', async ({
  openServer,
  openPlayer,
  openProxy,
  temporaryFolder,
}) => {
  const [server, host, rival] = await Promise.all([
    openServer(['--max-rooms', '1']),
    openPlayer('Shit Captain'),
    openPlayer('Grace'),
  ]);
  const field = host.textbox('Server address');
  const alert = roomPanel(host).getByRole('alert');
  const direct = await host.host();
  await host.button('Through a server').click();

  async function expectRefusal(typed: string, reason: string, reach?: string): Promise<void> {
    await askForRoom(host, typed, reach);
    await expect(alert).toContainText(reason);
    await expect(host.alert).toHaveCount(1);
    await expect(field).toHaveValue(typed);
    await expect(host.textbox('Your address')).toHaveValue(direct);
  }

  await test.step('a bad address, or nobody there', async () => {
    await expectRefusal('', 'no server address');
    await expectRefusal('127.0.0.1:99999', 'out of range');
    const gone = await openProxy();
    await gone.close();
    await expectRefusal(` ${gone.address} `, `No server is running at ${gone.address}`);
    await expectRefusal(`${server.address}/482-913-057`, "a room's address");
  });

  await test.step('a silent server can be given up, or times out', async () => {
    const silent = await openProxy();
    await askForRoom(host, silent.address);
    await expect(roomPanel(host)).toContainText('Opening a room…');
    await expect(host.button('Direct only')).toBeFocused();
    await host.button('Direct only').click();
    await expect(field).toBeEditable();
    await expectRefusal(silent.address, 'no answer');
  });

  await test.step('a full server', async () => {
    await hostRoom(rival, server);
    await expectRefusal(server.address, 'The server is full');
    await rival.button('Direct only').click();
    await expect(rival.textbox('Your address')).toHaveValue(/:\d+$/);
  });

  await test.step('a slip does not replace the remembered server', async () => {
    await askForRoom(rival, direct);
    await expect(rival.alert).toContainText('not a Battleship server');
    await rival.button('Cancel').click();
    await offerRoom(rival);
    await expect(rival.textbox('Server address')).toHaveValue(server.address);
    await rival.button('Cancel').click();
  });

  await test.step('an offensive name is changed on the spot', async () => {
    await expectRefusal(server.address, 'offensive', 'Listed');
    await host.textbox('Your name').fill('Ada');
    await host.textbox('Your name').press('Enter');
    const address = await roomAddress(host);
    await rival.button('Join a game').click();
    await rival.button('Server lobby').click();
    await rival.button('Browse').click();
    await expect(rival.button(`Ada Classic rules ${address}`)).toBeVisible();
  });

  await test.step('a lost server is waited for', async () => {
    const address = await roomAddress(host);
    await server.kill();
    await expect(alert).toContainText('out of reach');
    const again = await server.restart();
    expect(await roomAddress(host)).toBe(address);
    await expect(alert).toBeHidden();

    await again.kill();
    await again.restart(temporaryFolder());
    await expect(roomPanel(host)).toContainText('a new code');
    await expect(host.textbox('Your address')).not.toHaveValue(address);
  });
});

test('a guest is told why a room or a lobby cannot be had', async ({ openServer, openPlayer }) => {
  const [server, host, guest, late] = await Promise.all([
    openServer(),
    openPlayer('Ada'),
    openPlayer('Grace'),
    openPlayer('Mallory'),
  ]);
  const address = await hostRoom(host, server);
  await late.button('Join a game').click();
  await late.button('Server lobby').click();
  await browse(late, server.address);
  await expect(lobby(late)).toContainText('No game is listed');
  await guest.join(address);
  await host.reaches('Setup');

  const mistyped = address.replace(/\d$/, (digit) => String((Number(digit) + 1) % 10));
  for (const [typed, reason] of [
    [address.slice(-11), 'only a room code'],
    [mistyped, 'no such room'],
    [address, 'That game is full'],
  ]) {
    await late.textbox('Address').fill(typed);
    await late.button('Join').click();
    await expect(late.page.getByRole('main').getByRole('alert')).toContainText(reason);
    await expect(late.textbox('Address')).toHaveValue(typed);
  }

  await test.step('the lobby says what is wrong, and recovers by itself', async () => {
    const alert = lobby(late).getByRole('alert');
    await browse(late, '127.0.0.1:port');
    await expect(alert).toContainText('not a number');
    await expect(late.textbox('Server address')).toHaveValue('127.0.0.1:port');

    await server.kill();
    await browse(late, server.address);
    await expect(alert).toContainText('No server is running');
    await server.restart();
    await expect(lobby(late)).toContainText('No game is listed');
    await expect(alert).toBeHidden();
  });
});
