import { expect } from 'vitest';
import { becomes } from '../support/eventually';
import { test } from '../support/harness';
import { expectSameEnd, joinMember, openMember, roomOf } from '../support/melee-members';

test('a melee through a server outlives its opener, and can still be joined', async ({
  harness,
}) => {
  const relay = await harness.relay();
  const ada = await openMember(harness, 'Ada');
  ada.handle.openRoom(relay.address, false);
  const { invite } = await roomOf(ada);
  const [bo, cy] = [
    await joinMember(harness, 'Bo', invite),
    await joinMember(harness, 'Cy', invite),
  ];
  for (const member of [ada, bo, cy]) await member.sees('Ada', 'Bo', 'Cy');
  await relay.shows({ rooms: 3, listed: [] });

  // All that Bo knows of Cy is a room, so they have no way to each other but the server.
  const contact = { key: cy.session.seating.key, addresses: [(await roomOf(cy)).address] };
  const contacts = expect.arrayContaining([expect.objectContaining(contact)]);
  await becomes(() => bo.session.seating, { contacts });

  for (const member of [ada, bo, cy]) member.play(2);
  await ada.shows({ volleys: { length: 2 } });
  await ada.leave();
  await relay.shows({ rooms: 2 });
  for (const member of [bo, cy]) member.play();
  await expectSameEnd(bo, cy);

  const di = await joinMember(harness, 'Di', (await roomOf(cy)).address);
  await di.sees('Bo', 'Cy', 'Di');
});

test('a lobby shows a melee once, with the names that it may', async ({ harness }) => {
  const relay = await harness.relay();
  const ada = await openMember(harness, 'Ada');
  ada.handle.openRoom(relay.address, true);
  const { invite } = await roomOf(ada);
  await joinMember(harness, 'fuck', invite);
  const cy = await joinMember(harness, 'Cy', invite);
  await cy.sees('Ada', 'fuck', 'Cy');
  cy.handle.openRoom(relay.address, true);
  await relay.shows({ listed: [{ name: 'Cy' }, { name: 'Ada' }] });

  const window = harness.window();
  window.press('open-join');
  window.press('browse', { server: relay.address });
  const melee = { players: 3, names: ['Ada', 'Cy'], playing: false };
  await window.skipTo({
    lobby: { games: [{ name: 'Ada', offer: { rules: 'melee', invite }, melee }] },
  });
});
