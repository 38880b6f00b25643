import { readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect } from 'vitest';
import { becomes, eventually } from '../support/eventually';
import { test } from '../support/harness';
import { LocalMember, expectSameEnd, joinMember, openMember } from '../support/melee-members';
import { listenOn } from '../support/tcp-proxy';

/** Cy joins by Bo's address, and Bo by Ada's. */
async function threeMembers(harness) {
  const ada = await openMember(harness, 'Ada');
  const bo = await joinMember(harness, 'Bo', ada.invitation.invite);
  await bo.sees('Ada', 'Bo');
  const cy = await joinMember(harness, 'Cy', bo.invitation.addresses[0].address);
  for (const member of [ada, bo, cy]) await member.sees('Ada', 'Bo', 'Cy');
  return [ada, bo, cy];
}

test('three members play a whole melee, and keep no journal once they leave', async ({
  harness,
}) => {
  const members = await threeMembers(harness);
  for (const member of members) member.play();
  await expectSameEnd(...members);
  expect(members[0].view.players.filter(({ out }) => out)).toEqual([]);

  for (const member of members) {
    await member.leave();
    expect(readdirSync(join(member.directory, 'series'))).toEqual([]);
  }
});

test('a member resumes on its old port, or on another if that is taken', async ({ harness }) => {
  const members = await threeMembers(harness);
  const [ada, bo] = members;
  for (const member of members) member.play(3);
  for (const member of members) await member.shows({ volleys: { length: 3 } });

  const [adasPort, bosPort] = [ada.invitation.port, bo.invitation.port];
  await Promise.all([ada.close(), bo.close()]);
  harness.keep(await listenOn(createServer(), bosPort));
  await Promise.all([ada.resume(), bo.resume()]);
  expect(ada.invitation.port).toBe(adasPort);
  expect(bo.invitation.port).not.toBe(bosPort);

  for (const member of members) member.play();
  await expectSameEnd(...members);
  expect(ada.view.players.filter(({ out }) => out)).toEqual([]);
});

test('every member lists the same melee, for as long as it has a free seat', async ({
  harness,
}) => {
  const [ada, bo, cy] = await threeMembers(harness);
  const { melee } = ada.handle.listing();
  expect(melee).toMatchObject({ players: 3, names: ['Ada', 'Bo', 'Cy'], playing: false });
  expect(cy.handle.listing()).toMatchObject({ rules: 'melee', port: cy.invitation.port, melee });

  for (let added = 0; added < 3; added++) bo.handle.addComputer('easy');
  await eventually(() => expect(ada.handle.listing()).toBeUndefined());
});

test('a port that is opened to the internet is told to the others, and kept', async ({
  harness,
}) => {
  const ada = harness.keep(new LocalMember('Ada', harness.folder()));
  // A proxy on loopback stands for the router's public side.
  const router = await harness.proxy(0);
  const granted = {
    type: 'granted',
    address: { host: '127.0.0.1', port: router.port },
    leaseMs: 1_200_000,
  };
  ada.deps.router = (port) => {
    router.target = port;
    return { map: async () => granted, unmap: async () => undefined };
  };
  const address = `127.0.0.1:${router.port}`;
  await ada.open({ kind: 'melee' });
  ada.handle.internet.open();
  await becomes(() => ada.invitation, { internet: { status: 'open', address } });

  const bo = await joinMember(harness, 'Bo', address);
  await becomes(() => bo.session.seating, { contacts: [{ addresses: { 0: address } }] });
  await ada.close();
  await ada.resume();
  await becomes(() => ada.invitation, { internet: { status: 'open', address } });
  await ada.sees('Ada', 'Bo');
});
