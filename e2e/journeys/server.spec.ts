import { begin, exchangeFire, typing } from '../support/match';
import { expect, hostRoom, test } from '../support/server';

test('a game in a private room outlives its server', async ({ openServer, openPlayer }) => {
  const [server, host, guest] = await Promise.all([
    openServer(),
    openPlayer('Ada'),
    openPlayer('Grace'),
  ]);
  const both = [host, guest];

  await test.step('the guest types what the host reads aloud', async () => {
    const address = await hostRoom(host, server, 'Private');
    await host.button('More ways to invite').click();
    const code = await host.page.locator('.room-code').innerText();
    expect(code).toMatch(/^\d{3}-\d{3}-\d{3}$/);
    expect(address).toBe(`${server.address}/${code}`);

    const safety = await host.page.locator('.safety-code').innerText();
    await guest.join(`${server.address} ${code.replaceAll('-', ' ')}`);
    for (const { page } of both) {
      await page.getByRole('button', { name: 'Safety code' }).click();
      await expect(page.getByText(safety)).toBeVisible();
    }
  });

  await begin(host, guest);
  await guest.say('Hello from afar');
  await expect(host.log).toHaveText([/Hello from afar/]);
  await exchangeFire(typing(host, [0]), typing(guest, [0]));

  await test.step('the server is killed and started again', async () => {
    await server.kill();
    for (const { prompt } of both) await expect(prompt).toContainText('Connection lost');
    await expect(host.alert).toContainText('The server is out of reach');
    await server.restart();
    for (const player of both) await expect(player.region('Connection')).toBeHidden();
  });

  await exchangeFire(typing(host, [1]), typing(guest, [1]));
  await guest.resign();
  for (const { verdict } of both) await expect(verdict).toContainText('Fair play');
});

test('a listed room is joined from the lobby', async ({ openServer, openPlayer }) => {
  const [server, host, guest] = await Promise.all([
    openServer(),
    openPlayer('Ada'),
    openPlayer('Grace'),
  ]);
  const address = await hostRoom(host, server, 'Listed');
  await host.page.getByRole('combobox', { name: 'Rules' }).selectOption('salvo');

  await guest.button('Join a game').click();
  await guest.button('Games on a server').click();
  await guest.textbox('Server address').fill(server.address);
  await guest.button('Show games').click();
  await guest.button(`Ada Salvo rules ${address}`).click();
  await begin(host, guest);
});
