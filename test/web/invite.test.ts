import { createServer } from 'node:net';
import { expect } from 'vitest';
import { WebPorts } from '../../src/main/sessions/web-ports';
import { becomes, eventually } from '../support/eventually';
import { anyShots, expectVerifiedEnd, test } from '../support/harness';
import { PageClient, fetchRaw } from '../support/page-client';
import { Phone } from '../support/phone';
import { HAS_LOOPBACK_RANGE } from '../support/platform';
import { listenOn } from '../support/tcp-proxy';

const TOLD = { ending: { result: 'win', verdict: 'verified', opponentLeft: true } };

const portOf = (link: string) => Number(new URL(link).port);
const webOf = ({ screen }) => (screen.invitation ?? screen.link?.invitation)?.web;
const phoneAt = (harness, link: string, stored?) => harness.keep(new Phone(link, stored));

const expectClosed = (link: string) =>
  eventually(() => expect(fetchRaw(portOf(link), '/')).rejects.toThrow('ECONNREFUSED'));

async function invite(window): Promise<string> {
  await becomes(() => webOf(window), { status: 'closed', links: [] });
  window.press('invite-phone');
  await becomes(() => webOf(window), { status: 'open' });
  return webOf(window).links[0].address;
}

/** A window and a phone in mid-match, with the phone to fire. */
async function battle(harness) {
  const host = harness.window({ name: 'Ada' });
  await host.host();
  const link = await invite(host);
  const guest = phoneAt(harness, link).join('Bo');
  for (const player of [host, guest]) {
    await player.shows({ state: 'Setup' });
    player.press('ready');
  }
  host.fire('A1');
  await guest.shows({ state: 'Attacking', opponent: { name: 'Ada' } });
  return { host, guest, link };
}

async function restarted(harness, host) {
  await host.close();
  const back = harness.window({ directory: host.directory });
  await back.resume();
  await becomes(() => webOf(back), { status: 'open' });
  return back;
}

test('a phone plays a match, hears the host leave, and the port closes with the game', async ({
  harness,
}) => {
  const { host, guest, link } = await battle(harness);
  expect(link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  await phoneAt(harness, link).join('Cy').shows({ stage: 'full' });
  guest.press('fire', { cell: 0 });
  await host.shows({ shots: anyShots(2), opponent: { name: 'Bo' } });

  host.press('leave');
  await guest.shows(TOLD);
  await host.shows({ kind: 'home', saved: [] });
  await expectClosed(link);
  await host.host();
  expect(new URL(await invite(host)).pathname).not.toBe(new URL(link).pathname);
});

test.runIf(HAS_LOOPBACK_RANGE)(
  'the web port is open on the bound address alone',
  async ({ harness }) => {
    const host = harness.window({ bind: '127.0.0.2' });
    await host.host();
    const link = await invite(host);
    expect(webOf(host).links).toMatchObject([{ address: expect.stringContaining('//127.0.0.2:') }]);
    await expectClosed(link);
    await phoneAt(harness, link).join('Bo').shows({ state: 'Setup' });
  },
);

test('a port that cannot be had is said so, and can be asked for again', async ({ harness }) => {
  const other = await harness.server();
  const host = harness.window({ webPorts: new WebPorts([other.port]) });
  await host.host();
  host.press('invite-phone');
  await becomes(() => webOf(host), { status: 'failed', error: expect.stringMatching(/is taken/) });
  await other.close();
  host.press('invite-phone');
  host.press('invite-phone');
  await becomes(() => webOf(host), { status: 'open', links: { length: 1 } });
});

test('the link still works after a guest has left before the battle', async ({ harness }) => {
  const host = harness.window();
  await host.host();
  const link = await invite(host);
  const first = phoneAt(harness, link).join('Bo');
  await first.shows({ state: 'Setup' });
  first.press('leave');
  await host.shows({ kind: 'hosting', invitation: { web: { links: [{ address: link }] } } });
  await phoneAt(harness, link).join('Cy').shows({ state: 'Setup' });
});

test('a host that resumes is back at the same link, unasked', async ({ harness }) => {
  const { host, guest, link } = await battle(harness);
  guest.close();
  const back = await restarted(harness, host);
  expect(webOf(back)).toEqual({
    status: 'open',
    links: [{ label: expect.anything(), address: link }],
  });

  const reloaded = phoneAt(harness, link, guest.stored);
  await back.shows({ link: { status: 'connected' } });
  await expectVerifiedEnd({ host: back, guest: reloaded });
});

test('a host whose web port is taken says so, and tries it again at the next Resume', async ({
  harness,
}) => {
  const { host, guest, link } = await battle(harness);
  guest.close();
  await host.close();
  const other = harness.keep(await listenOn(createServer(), portOf(link)));
  const moved = await restarted(harness, host);
  expect(webOf(moved).moved).toBe(true);
  expect(webOf(moved).links[0].address).not.toBe(link);

  await other.close();
  const back = await restarted(harness, moved);
  expect(webOf(back).links[0].address).toBe(link);
  expect(webOf(back).moved).toBeUndefined();
});

test('a phone that was away hears that the host left, beside a new game on the same port', async ({
  harness,
}) => {
  const { host, guest, link } = await battle(harness);
  guest.close();
  await host.shows({ link: { status: 'reconnecting' } });
  host.press('leave');
  await host.shows({ kind: 'home', saved: [{ delivering: true }] });
  await host.close();

  const back = harness.window({
    directory: host.directory,
    webPorts: new WebPorts([portOf(link)]),
  });
  await back.host();
  const next = await invite(back);
  await eventually(() => harness.keep(new PageClient(link)).open());
  await phoneAt(harness, link, guest.stored).shows(TOLD);
  await eventually(() => expect(harness.keep(new PageClient(link)).open()).rejects.toThrow('403'));
  await phoneAt(harness, next).join('Cy').shows({ state: 'Setup' });
});

test.runIf(HAS_LOOPBACK_RANGE)(
  "the host's limit on ungreeted connections counts each phone's own address",
  async ({ harness }) => {
    const host = harness.window();
    await host.host();
    const link = await invite(host);
    host.clock.stop();
    const dialFrom = (from: string) => harness.keep(new PageClient(link, { from })).dial();
    const friend = await dialFrom('127.0.0.2');
    const crowd = [];
    while (crowd.length < 34) crowd.push(await dialFrom('127.0.0.3'));

    await eventually(() => expect(crowd.filter(({ lost }) => lost)).toHaveLength(3));
    expect(friend.lost).toBeUndefined();
  },
);

test('five phones race through one app, and hear the race end', async ({ harness }) => {
  const host = harness.window();
  host.press('open-race');
  host.press('host-race', { where: 'here' });
  const link = await invite(host);
  const phones = [...'BCDEF'].map((name) => phoneAt(harness, link).join(name));
  await host.shows({ racers: { length: 6 } });
  host.press('start-round');
  await host.skipTo({ state: 'Aiming' });
  for (const phone of phones) {
    await phone.shows({ state: 'Aiming' });
    phone.press('fire', { cell: 0 });
    await phone.shows({ shots: anyShots(1) });
  }

  host.press('leave');
  for (const phone of phones) await phone.shows({ link: { status: 'closed' } });
  await expectClosed(link);
});

async function playVolley(members, number: number) {
  for (const [index, member] of members.entries()) {
    await member.shows({ state: 'Aiming', volleys: { length: number - 1 } });
    member.press('fire', { cell: 10 * number + index });
  }
  const volleys = { length: number };
  for (const member of members) await member.shows({ volleys });
  expect(members[0].screen.players.filter(({ out }) => out)).toEqual([]);
}

async function begin(members) {
  const lobby = { state: 'Setup', members: { length: members.length } };
  for (const member of members) await member.shows(lobby);
  for (const member of members) member.press('ready');
}

test('one app and five phones make a melee', async ({ harness }) => {
  const host = harness.window();
  host.press('open-melee');
  const link = await invite(host);
  const members = [host, ...[...'BCDEF'].map((name) => phoneAt(harness, link).join(name))];
  await begin(members);
  await playVolley(members, 1);
});

test("a member who joined serves a phone, which plays on after that member's restart", async ({
  harness,
}) => {
  const [ada, bo] = ['Ada', 'Bo'].map((name) => harness.window({ name }));
  ada.press('open-melee');
  await ada.shows({ invitation: expect.anything() });
  bo.join(ada.screen.invitation.port);
  const phone = phoneAt(harness, await invite(bo)).join('Cy');
  await begin([ada, bo, phone]);
  await playVolley([ada, bo, phone], 1);

  await bo.close();
  const back = harness.window({ directory: bo.directory });
  await back.shows({ saved: { length: 1 } });
  back.press('resume', { id: back.screen.saved[0].id });
  await playVolley([ada, back, phone], 2);
});
