import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PlayerPage } from './support/player-page';
import { expect, test } from './support/windows';

test('two copies without --profile each keep their own name', async ({
  openWindow,
  temporaryFolder,
}) => {
  const home = temporaryFolder();
  const env = { HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, LOCALAPPDATA: home };
  const open = async () =>
    new PlayerPage(await openWindow({ profile: null, env, args: ['--port', '0'] }));

  const [ada, grace] = [await open(), await open()];
  await ada.textbox('Your name').fill('Ada');
  await grace.textbox('Your name').fill('Grace');
  await grace.join(await ada.host());
  await Promise.all([ada.reaches('Setup'), grace.reaches('Setup')]);
  await ada.window.kill();
  await grace.window.close();

  await expect((await open()).textbox('Your name')).toHaveValue('Ada');
  await expect((await open()).textbox('Your name')).toHaveValue('Grace');
});

test('damaged settings are reported, not fatal', async ({ openWindow, temporaryFolder }) => {
  const profile = temporaryFolder();
  writeFileSync(join(profile, 'settings.json'), '{"format":');
  const { page } = await openWindow({ profile });
  await expect(page.getByRole('alert')).toContainText('settings.json.damaged-1');
});

test('an address on the command line is joined at once', async ({ openWindow }) => {
  const host = new PlayerPage(await openWindow({ args: ['--port', '0', '--no-discovery'] }));
  const guest = new PlayerPage(await openWindow({ args: [await host.host(), '--name', 'Grace'] }));
  await guest.reaches('Setup');
  await expect(host.page.locator('[data-state]')).toContainText('Grace');
});
