import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { HOSTING } from '../support/bot';
import { expect, test } from '../support/match';
import { CLI } from '../support/shells';

test('a window that is free takes an invite over', async ({ openPlayer, openBot }) => {
  const guest = await openPlayer('Grace');
  const { invite } = await openBot(HOSTING).event('listening');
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
