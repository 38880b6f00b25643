import { randomBytes } from 'node:crypto';
import { expect } from 'vitest';
import { becomes, eventually } from '../support/eventually';
import { issueCertificate } from '../support/peer-certificate';
import { anyShots, test } from '../support/harness';

test.for([
  ['a stranger', () => ({}), 'FULL'],
  [
    "someone with all of the guest's greeting but its secret",
    ({ nonce, series }) => ({ nonce, series }),
    'FULL',
  ],
  [
    'the guest of another series',
    ({ secret }) => ({ secret, series: randomBytes(32) }),
    'UNKNOWN_SERIES',
  ],
])('%s cannot take the seat, even while it is empty', async ([, fields, reason], { harness }) => {
  const { window, peer, port } = await harness.battle('host');
  const before = window.game;
  for (const status of ['connected', 'reconnecting']) {
    if (status === 'reconnecting') peer.close();
    await window.shows({ link: { status } });
    const intruder = harness.peer(fields(peer));
    await intruder.join(port);
    intruder.frame({ envelope: { number: peer.sent.length + 1, resign: {} } });
    await becomes(() => intruder, { state: 'ended', refusals: [{ reason }], inbox: [] });
    expect(window.screen.link.status).toBe(status);
    expect(window.game).toEqual(before);
  }
  await peer.join(port);
  peer.fire('J1');
  await window.shows({ state: 'Attacking', shots: anyShots(2) });
});

test("the seat's secret replaces a stream that is still open", async ({ harness }) => {
  const { window, peer, port } = await harness.battle('host');
  const old = peer.stream;
  await peer.join(port);
  await eventually(() => expect(old.readableEnded).toBe(true));
  peer.fire('J1');
  await window.shows({ state: 'Attacking', link: { status: 'connected' } });
});

test('a guest says nothing to a host whose certificate has changed', async ({ harness }) => {
  const { window, peer, port } = await harness.battle('guest');
  const before = window.game;
  peer.close();
  const impostor = harness.peer({ nonce: peer.nonce });
  await impostor.host(port);
  await window.shows({
    link: { status: 'reconnecting', error: expect.stringMatching(/certificate is different/) },
  });
  expect(impostor).toMatchObject({ state: 'idle', transcript: [] });
  expect(window.game).toEqual(before);

  impostor.close();
  await peer.host(port);
  peer.fire('J1');
  await window.shows({ state: 'Attacking', link: { status: 'connected' } });
});

test("a guest says nothing to a host that is not the invite's", async ({ harness }) => {
  const [window, impostor] = [harness.window(), harness.peer()];
  const port = await impostor.host();
  window.join(`battleship://127.0.0.1:${port}/${issueCertificate().fingerprint}`);
  await window.warns(/certificate is different/);
  expect(impostor).toMatchObject({ state: 'idle', transcript: [] });

  window.join(`battleship://127.0.0.1:${port}/${impostor.certificate.fingerprint}`);
  await window.shows({ state: 'Setup' });
});

test('a guest does not take a different series from the host that it knows', async ({
  harness,
}) => {
  const { window, peer, port } = await harness.battle('guest');
  const before = window.game;
  peer.close();
  const restarted = harness.peer({ certificate: peer.certificate });
  await restarted.host(port);
  await window.shows({ link: { error: expect.stringMatching(/not running this game/) } });
  expect(restarted.inbox).toEqual([]);
  expect(window.game).toEqual(before);
});

test('Send away frees the seat and the same port, and tells the guest', async ({ harness }) => {
  const [host, first, second] = [
    harness.window(),
    harness.window(),
    harness.window({ name: 'Cy' }),
  ];
  const { port } = await host.host();
  first.join(port);
  await first.shows({ state: 'Setup' });
  first.press('ready');
  await host.shows({ opponent: { ready: true } });

  host.press('send-away');
  await first.warns(/sent you away/);
  await host.shows({ kind: 'hosting', invitation: { port } });
  second.join(port);
  await host.shows({ state: 'Setup', opponent: { name: 'Cy', ready: false } });
  await first.close();
  expect(harness.window({ directory: first.directory }).screen.saved).toEqual([]);
});

test('Send away does nothing once both fleets are committed', async ({ harness }) => {
  const { window, peer } = await harness.battle('host');
  window.press('send-away');
  peer.fire('J1');
  await window.shows({ state: 'Attacking', link: { status: 'connected' } });
});

test('Send away does nothing in a rematch', async ({ harness }) => {
  const { host, guest } = await harness.duel();
  guest.press('resign');
  for (const window of [host, guest]) {
    await window.shows({ ending: { verdict: 'verified' } });
    window.press('rematch');
  }
  await host.shows({ state: 'Setup', number: 2 });
  host.press('send-away');
  expect(host.screen).toMatchObject({ state: 'Setup', score: { me: 1, opponent: 0 } });
});

test('a guest stops dialing when it is sent away in reply to its Hello', async ({ harness }) => {
  const { window, peer, port } = await harness.meet('guest');
  peer.close();
  peer.greet = () => peer.frame({ refusal: { reason: 'REFUSAL_REASON_SENT_AWAY' } });
  await peer.host(port);
  await window.warns(/sent you away/);
  expect(window.screen.kind).toBe('home');
});

test('a guest who is sent away while the link is down is promised nothing', async ({ harness }) => {
  const [host, guest] = [harness.window(), harness.window()];
  const proxy = await harness.proxy((await host.host()).port);
  guest.join(proxy.port);
  await guest.shows({ state: 'Setup' });
  proxy.cut();
  host.press('send-away');
  await host.shows({ kind: 'hosting', invitation: { port: proxy.target } });
  proxy.restore();
  await guest.shows({ link: { error: expect.stringMatching(/If it is among their saved/) } });
});

test('a host whose guest leaves before the first match waits again', async ({ harness }) => {
  const [host, guest] = [harness.window(), harness.window({ name: 'Bo' })];
  host.press('prefer', { change: { rules: 'russian' } });
  const { port } = await host.host();
  guest.join(port);
  await guest.shows({ state: 'Setup' });
  host.press('ready');
  guest.press('leave');
  await host.shows({ kind: 'hosting', rules: 'russian', invitation: { port } });
  expect(host.notice).toBe('Bo left before the match began.');

  guest.join(port);
  for (const window of [host, guest]) await window.shows({ state: 'Setup' });
  for (const window of [host, guest]) {
    window.press('pause');
    await window.shows({ saved: [{ over: false }] });
  }
});

test('a guest who left after a match is told that the game has ended', async ({ harness }) => {
  const { host, guest, proxy } = await harness.duel();
  guest.press('leave');
  await host.shows({ ending: { opponentLeft: true } });
  guest.join(proxy.port);
  await guest.warns('That game is full, or has ended.');
  expect(host.screen.kind).toBe('match');
});

test('a name loses its control and direction-override characters', async ({ harness }) => {
  const [window, peer] = [
    harness.window(),
    harness.peer({ greeting: { name: 'E\u202eve\u001b\0' } }),
  ];
  await peer.join((await window.host()).port);
  await window.shows({ opponent: { name: 'Eve' } });
});
