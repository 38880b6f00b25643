import { expect, invitePhone, test } from '../support/phone';

test('a game that has invited a phone closes, so that the next can open', async ({
  openPlayer,
}) => {
  const host = await openPlayer('Ada');
  await host.host();
  const old = await invitePhone(host);
  expect((await fetch(old)).status).toBe(200);
  await host.button('Close').click();
  await host.button('Cancel').click();

  await host.host();
  expect((await fetch(await invitePhone(host))).status).toBe(200);
  expect((await fetch(old)).status).toBe(404);
});
