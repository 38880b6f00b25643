import { PlayerPage } from '../support/player-page';
import { expect, test } from '../support/windows';

test('two copies without --profile meet, and each keeps its name', async ({
  openWindow,
  temporaryFolder,
}) => {
  const home = temporaryFolder();
  const env = { HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, LOCALAPPDATA: home };
  const open = async (...args: string[]) =>
    new PlayerPage(await openWindow({ profile: null, env, args: ['--port', '0', ...args] }));

  const ada = await open('--no-discovery');
  await ada.textbox('Your name').fill('Ada');
  const address = await ada.host();

  await test.step('an invite fills in the Join screen and waits', async () => {
    await ada.button('More ways to invite').click();
    const invite = await ada.page.getByText(/^battleship:\/\//).innerText();
    const grace = await open(invite);
    await expect(grace.textbox('Address')).toHaveValue(invite);
    await expect(grace.page.getByText('Connecting')).toHaveCount(0);
    await expect(ada.textbox('Your address')).toBeVisible();

    await grace.button('Cancel').click();
    await grace.textbox('Your name').fill('Grace');
    await grace.button('Join a game').click();
    await expect(grace.textbox('Address')).toBeVisible();
    await grace.window.close();
  });

  await test.step('an address is joined at once', async () => {
    const grace = await open(address);
    await grace.reaches('Setup');
    await expect(ada.page.getByRole('banner')).toContainText('Grace');
  });

  await test.step('the profile of a copy that was killed is free again', async () => {
    await ada.window.kill();
    await expect((await open()).textbox('Your name')).toHaveValue('Ada');
  });
});
