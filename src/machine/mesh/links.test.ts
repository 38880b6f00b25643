import { describe, expect, test } from 'vitest';
import { fingerprintOf, TestLobby } from '../../../test/support/lobby';
import { helloFrom, newGuest } from '../protocol/handshake';
import { memberHello, newMember } from '../protocol/melee-handshake';
import { MESH_LIMITS, MESH_TIMES } from './limits';

const SIX = ['Ann', 'Bob', 'Cat', 'Dan', 'Eve', 'Fay'];
const allHere = (names: string[]) => names.map((name) => `${name} here`);

/** What Ann answers to a Hello, within `waitMs`. */
function answersTo(lobby: TestLobby, hello, waitMs = 100) {
  const answers: unknown[] = [];
  const connection = lobby.connect('stranger', 'Ann');
  connection.listen({
    frame: (frame) => answers.push(frame),
    lost: (error) => answers.push(error),
  });
  connection.send(hello);
  lobby.clock.run(waitMs);
  return answers;
}

function helloFor({ env }: TestLobby, listener: string, known = {}) {
  const member = { ...newMember(env, 'Zed', { address: listener }), ...known };
  return memberHello({ signatures: env.signatures, member, fingerprint: fingerprintOf(listener) });
}

describe('the greeting', () => {
  test('tells someone who came for a match that this is a melee', () => {
    const lobby = new TestLobby();
    lobby.gather('Ann');
    const hello = helloFrom(newGuest(lobby.env, 'Zed', { address: 'Ann' }), 0);
    expect(answersTo(lobby, hello)).toMatchObject([{ code: 'rules', detail: 'melee' }]);
  });

  test('refuses a proof that was made for another listener, and a member of another lobby', () => {
    const lobby = new TestLobby();
    lobby.gather('Ann');
    expect(answersTo(lobby, helloFor(lobby, 'Bob'))).toMatchObject([{ code: 'malformed' }]);
    const elsewhere = helloFor(lobby, 'Ann', { lobby: 'ab'.repeat(16) });
    expect(answersTo(lobby, elsewhere)).toMatchObject([{ code: 'unknown-series' }]);
  });

  test('holds no seat for long for someone who never says who they are', () => {
    const lobby = new TestLobby();
    lobby.gather('Ann');
    const answers = answersTo(lobby, helloFor(lobby, 'Ann'), MESH_TIMES.presenceWithinMs + 1100);
    expect([answers[0], answers.at(-1)]).toMatchObject([
      { type: 'welcome' },
      { code: 'no-greeting' },
    ]);
  });

  test('reports a first contact that fails, and saves nothing', () => {
    const { mesh, seating } = new TestLobby().start('Bob', { via: 'nowhere' });
    expect(mesh.state).toMatchObject({ closed: true, error: { code: 'nobody-listening' } });
    expect(seating.lobby).toBeUndefined();
  });
});

describe('links', () => {
  test('join each pair once, whichever member each came in by, and then nobody dials', () => {
    const lobby = new TestLobby();
    const apps = lobby.gather(...SIX);
    const dials = lobby.dials.length;
    lobby.clock.run(30_000);
    for (const app of apps) expect(app.sees()).toEqual(allHere(SIX));
    expect([lobby.openLinks, lobby.dials.length]).toEqual([15, dials]);
  });

  test('come to one for a pair, however the two dials fall in time', () => {
    for (let apartMs = 0; apartMs <= 800; apartMs += 16) {
      const lobby = new TestLobby();
      const apps = lobby.gather('Ann', 'Bob').sort((a, b) => (a.key > b.key ? -1 : 1));
      for (const { mesh } of apps) mesh.hangUp();
      const resumed = apps.map(({ seating }) => {
        const app = lobby.start(seating.name, { seating });
        lobby.clock.run(apartMs);
        return app;
      });
      lobby.clock.run(600);
      expect([lobby.openLinks, ...resumed.map(({ mesh }) => mesh.state.connected)]).toEqual([
        1,
        true,
        true,
      ]);
    }
  });

  test('are made by the last of four addresses, and to an address that is published later', () => {
    const lobby = new TestLobby();
    lobby.gather('Ann');
    lobby.start('Bob', { via: 'Ann', addresses: [] });
    const cat = lobby.start('Cat', { via: 'Ann', addresses: [] });
    lobby.clock.run(5000);
    expect(lobby.openLinks).toBe(2);
    cat.addresses = ['one', 'not an address', 'two', 'three', 'Cat', 'a-fifth'];
    lobby.clock.run(6000);
    expect(lobby.openLinks).toBe(3);
  });

  test('are made again by a member who crashed, unnoticed, and is back at another address', () => {
    const lobby = new TestLobby();
    const [ann, bob, cat] = lobby.gather('Ann', 'Bob', 'Cat');
    ann.freeze();
    const back = lobby.start('moved', { seating: ann.seating });
    lobby.clock.run(1500);
    for (const app of [back, bob, cat]) app.begin('melee');
    bob.play(1);
    cat.play(1);
    lobby.clock.run(6);
    expect([back.live.held.size, lobby.openLinks]).toEqual([2, 3]);
  });

  test('are one for a member with no listener, who turns to another neighbour when it goes', () => {
    const lobby = new TestLobby();
    const [ann, bob] = lobby.gather('Ann', 'Bob', 'Cat');
    const phone = lobby.start('Dan', { via: 'Ann', listens: false });
    lobby.clock.run(3000);
    expect([lobby.openLinks, bob.sees()]).toEqual([4, allHere(SIX.slice(0, 4))]);
    ann.mesh.hangUp();
    lobby.clock.run(5000);
    expect(phone.sees()).toEqual(['Ann away', 'Bob here', 'Cat here', 'Dan here']);
  });

  test('are dialed no faster for a member who keeps changing its addresses', () => {
    const lobby = new TestLobby();
    lobby.block('Bob', 'Cat');
    lobby.gather('Ann', 'Bob');
    const cat = lobby.start('Cat', { via: 'Ann' });
    for (let i = 0; i < 120; i++) {
      cat.addresses = [`elsewhere-${String(i)}`];
      cat.mesh.tick();
      lobby.clock.run(500);
    }
    const dials = lobby.dials.filter(({ from }) => from === 'Bob').length;
    expect(dials).toBeGreaterThan(10);
    expect(dials).toBeLessThan(40);
  });

  test('are not dialed for ever to a member who is gone', () => {
    const lobby = new TestLobby();
    const [ann] = lobby.gather('Ann', 'Bob', 'Cat');
    ann.mesh.hangUp();
    lobby.clock.run(MESH_TIMES.dialedForMs + 2000);
    const dials = lobby.dials.length;
    lobby.clock.run(20_000);
    expect(lobby.dials.length).toBe(dials);
  });
});

describe(`the ${String(MESH_LIMITS.seats)} seats`, () => {
  const refusal = (lobby: TestLobby) => lobby.start('Gus', { via: 'Bob' }).mesh.state.error?.code;

  test('are refused to a seventh, until someone leaves', () => {
    const lobby = new TestLobby();
    const [ann] = lobby.gather(...SIX);
    expect(refusal(lobby)).toBe('full');
    ann.mesh.leave();
    expect(ann.mesh.isLeaving).toBe(true);
    lobby.clock.run(10);
    expect([ann.mesh.isLeaving, refusal(lobby)]).toEqual([false, undefined]);
  });

  test('are kept for a while for someone who is away', () => {
    const lobby = new TestLobby();
    const [ann, bob] = lobby.gather(...SIX);
    ann.mesh.hangUp();
    lobby.clock.run(MESH_TIMES.seatKeptMs - 1000);
    expect(refusal(lobby)).toBe('full');
    lobby.clock.run(2000);
    expect(refusal(lobby)).toBeUndefined();
    expect(bob.sees()).toEqual(allHere([...SIX.slice(1), 'Gus']));
  });

  test.each([
    [true, undefined],
    [false, 'full'],
  ])('take back a player, and nobody else, once they are all given away', (isPlayer, error) => {
    const lobby = new TestLobby();
    const [ann, ...others] = lobby.gather(...SIX);
    ann.mesh.hangUp();
    lobby.clock.run(MESH_TIMES.seatKeptMs + 2000);
    others.push(lobby.start('Gus', { via: 'Bob' }));
    if (isPlayer) for (const { live } of others) live.playerKeys = [ann.key];
    const { mesh } = lobby.start('moved', { seating: ann.seating });
    lobby.clock.run(3000);
    expect(mesh.state).toMatchObject({ connected: isPlayer, closed: false });
    expect(mesh.state.error?.code).toBe(error);
  });
});
