import { expect, test } from './support/match';

test('a failed join says why, and keeps what was typed', async ({ openPlayer, openProxy }) => {
  const guest = await openPlayer('Grace');
  const field = guest.textbox('Address');
  const connecting = guest.page.getByText('Connecting…');
  const tryAddress = async (address: string) => {
    await field.fill(address);
    await field.press('Enter');
  };
  await guest.button('Join a game').click();
  await expect(field).toBeFocused();

  await test.step('a mistyped port', async () => {
    await tryAddress('127.0.0.1:99999');
    await expect(guest.alert).toContainText(/port/i);
    await expect(field).toHaveValue('127.0.0.1:99999');
  });

  await test.step('nobody listening', async () => {
    const gone = await openProxy();
    await gone.close();
    await tryAddress(` ${gone.address} `);
    await expect(guest.alert).toContainText(`Nobody is hosting at ${gone.address}`);
    await expect(field).toHaveValue(` ${gone.address} `);
  });

  await test.step('a silent listener can be cancelled, or times out', async () => {
    const silent = await openProxy();
    await tryAddress(silent.address);
    await expect(connecting).toBeVisible();
    await guest.button('Cancel').click();
    await expect(connecting).toBeHidden();
    await expect(field).toHaveValue(silent.address);

    await guest.button('Join').click();
    await expect(guest.alert).toContainText('firewall', { timeout: 10_000 });
  });

  await guest.button('Cancel').click();
  await expect(guest.button('Host a game')).toBeVisible();
});

test('hosting, cancelled and begun again, takes one guest', async ({ openPlayer, openProxy }) => {
  const squatter = await openProxy();
  const [, port = ''] = squatter.address.split(':');
  const [host, guest, third] = await Promise.all([
    openPlayer('Ada', ['--port', port]),
    openPlayer('Grace'),
    openPlayer('Mallory'),
  ]);

  await test.step('a taken port is named', async () => {
    await host.button('Host a game').click();
    await expect(host.alert).toContainText(port);
    await squatter.close();
  });

  await test.step('the same port works after Cancel', async () => {
    expect(await host.host()).toBe(squatter.address);
    await host.button('Cancel').click();
    expect(await host.host()).toBe(squatter.address);
  });

  await test.step('the copied invite lets a guest in, with the same safety code', async () => {
    const code = await host.page.locator('.safety-code').innerText();
    await host.page.getByRole('button', { name: 'Copy Invite' }).click();
    await expect(host.page.getByRole('button', { name: 'Copied Invite' })).toBeVisible();

    await guest.button('Join a game').click();
    await guest.textbox('Address').press('ControlOrMeta+V');
    await guest.button('Join').click();
    await guest.reaches('Setup');
    await expect(guest.page.getByText(`Safety code ${code}`)).toBeVisible();
  });

  await test.step('anyone else is told that the game is full', async () => {
    await third.join(squatter.address);
    await expect(third.alert).toContainText('full');
    await host.reaches('Setup');
  });

  await test.step('the address is offered next time', async () => {
    await guest.button('Leave').click();
    await guest.button('Leave for good').click();
    await expect(host.alert).toContainText('left before the match began');
    await guest.button('Join a game').click();
    await expect(guest.page.getByRole('button', { name: squatter.address })).toBeVisible();
  });
});
