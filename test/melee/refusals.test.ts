import { expect } from 'vitest';
import { memberHello, newMember } from '../../src/machine/protocol/melee-handshake';
import { LIMITS } from '../../src/main/net/grpc/limits';
import { writeFrame } from '../../src/main/net/wire/frame';
import { nodeEnvironment } from '../../src/main/system/environment';
import { becomes } from '../support/eventually';
import { test } from '../support/harness';
import { joinMember, openMember } from '../support/melee-members';
import { PeerLink } from '../support/peer-link';

/** A connection that has been welcomed as a member's, and says only what a test has it say. */
async function greetedPeer(harness, { port }) {
  const peer = harness.keep(new PeerLink());
  await peer.connect(port);
  const { signatures } = nodeEnvironment;
  const member = newMember(nodeEnvironment, 'Eve', { address: '' });
  const { fingerprint } = peer.certificate;
  peer.frame(writeFrame(memberHello({ signatures, member, fingerprint })));
  await becomes(() => peer, { state: 'connected' });
  return peer;
}

function askTooOften(peer) {
  const frames = 2 * (LIMITS.burstFrames + LIMITS.slowedFrames);
  for (let ask = 1; ask <= frames; ask++) peer.frame({ mesh: { have: { ask } } });
}

test.for([
  [
    'TOO_LARGE',
    (peer) => peer.frame({ mesh: { lines: { lines: [{ text: 'x'.repeat(LIMITS.frameBytes) }] } } }),
  ],
  [
    'MALFORMED',
    (peer) => peer.frame({ mesh: { rounds: { messages: [{ author: 6, pass: {} }] } } }),
  ],
  ['TOO_FAST', askTooOften],
])('a member is refused as %s, and the others stay linked', async ([reason, send], { harness }) => {
  const ada = await openMember(harness, 'Ada');
  const bo = await joinMember(harness, 'Bo', ada.invitation.invite);
  await ada.sees('Ada', 'Bo');
  // The peer shows no presence, and is not to be dropped for that first.
  ada.clock.stop();
  ada.networkClock.stop();
  const peer = await greetedPeer(harness, ada.invitation);
  send(peer);
  await ada.networkClock.skipPausesUntil(() => expect(peer.refusals).toMatchObject([{ reason }]));

  bo.session.move({ type: 'say', text: 'Still here' });
  await ada.shows({ chat: { lines: [{ from: 'Bo', text: 'Still here' }] } });
});

test('a seventh member is told that the melee is full', async ({ harness }) => {
  const ada = await openMember(harness, 'Ada');
  const bo = await joinMember(harness, 'Bo', ada.invitation.invite);
  for (let added = 0; added < 4; added++) ada.handle.addComputer('easy');
  await bo.shows({ members: { length: 6 } });

  const cy = await joinMember(harness, 'Cy', bo.invitation.invite);
  await becomes(() => cy.session.linkState, { closed: true, error: { code: 'full' } });
  await cy.close();
  expect(cy.deps.journals.list().seats).toEqual([]);
  expect(bo.view.members).toHaveLength(6);
});
