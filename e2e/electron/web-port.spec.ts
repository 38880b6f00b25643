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
  const next = await invitePhone(host);
  expect((await fetch(next)).status).toBe(200);
  expect((await fetch(new URL(new URL(old).pathname, next))).status).toBe(404);
  // The port changes if another copy of the app had the usual one.
  if (new URL(old).port !== new URL(next).port) await expect(fetch(old)).rejects.toThrow();
});
