import { expect, test } from 'vitest';
import { TestLobby } from '../../../test/support/lobby';
import { fail, succeed } from '../../game/result';
import { memoryNetwork } from '../link/in-memory';
import { NULL_JOURNAL } from '../protocol/journal';
import { newMember } from '../protocol/melee-handshake';
import { Session } from '../session/session';
import { meleeMode } from './mode';

function open(env, network, route?, disk = { isFull: false }) {
  const written: string[] = [];
  const append = ({ type }) => (disk.isFull ? fail('move.moot') : succeed(void written.push(type)));
  const input = { env, network, journal: { ...NULL_JOURNAL, append } };
  const session = new Session(meleeMode, { ...input, seating: newMember(env, 'Ann', route) }, {});
  return { session, written };
}

test('whoever opens a melee can act at once, and the seating is journalled before any act', () => {
  const { env, clock } = new TestLobby();
  const disk = { isFull: true };
  const { session, written } = open(env, {}, undefined, disk);
  expect(session.move({ type: 'random' }).ok).toBe(false);
  disk.isFull = false;
  clock.run(1000);
  expect(written).toEqual(['seat', 'act']);
});

test('a joiner has no game, and writes nothing, until it is welcomed', () => {
  const { env, clock } = new TestLobby();
  const { listen, dial } = memoryNetwork(clock);
  open(env, { listen });
  const { session, written } = open(env, { dial }, { address: 'opener' });
  expect([session.view(), written]).toEqual([undefined, []]);
  clock.run(10);
  expect([session.linkState.connected, session.peers.members().length]).toEqual([true, 2]);
  expect(written).toEqual(['seat', 'act']);
});
