import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { PlayerPage } from './support/player-page';
import { expect, test } from './support/match';
import { CLI } from './support/shells';

async function invitation(host: PlayerPage): Promise<string> {
  await host.host();
  return (await host.page.getByText(/^battleship:\/\//).textContent()) ?? '';
}

test('an invite fills in the Join screen and waits, even beside a copy that is hosting', async ({
  openPlayer,
  openWindow,
}) => {
  const host = await openPlayer('Ada');
  const invite = await invitation(host);
  const guest = new PlayerPage(await openWindow({ profile: host.window.profile, args: [invite] }));
  await expect(guest.textbox('Address')).toHaveValue(invite);
  await expect(guest.page.getByText('Connecting')).toHaveCount(0);
  await expect(host.textbox('Your address')).toBeVisible();
  await guest.button('Join').click();
  await host.reaches('Setup');
});

test('a window that is free takes an invite over', { tag: '@electron' }, async ({ openPlayer }) => {
  const [host, guest] = [await openPlayer('Ada'), await openPlayer('Grace')];
  const invite = await invitation(host);
  await guest.button('Join a game').click();
  await guest.textbox('Address').fill('half typed');

  const args = [CLI, '--bind', '127.0.0.1', '--profile', guest.window.profile, invite];
  expect(await once(spawn(process.execPath, args), 'exit')).toEqual([0, null]);
  await expect(guest.textbox('Address')).toHaveValue(invite);
  await guest.button('Join').click();
  await guest.reaches('Setup');

  // macOS has one copy, and gives it the invite whatever it is doing.
  await guest.window.electron.evaluate(({ app }, url) => {
    app.emit('open-url', { preventDefault() {} }, url);
  }, invite);
  await expect(guest.alert).toContainText('An invite is waiting');
  await guest.reaches('Setup');
});
