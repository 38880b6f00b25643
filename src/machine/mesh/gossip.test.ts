import { describe, expect, test } from 'vitest';
import { fingerprintOf, row, TestLobby } from '../../../test/support/lobby';
import { memberHello, newMember } from '../protocol/melee-handshake';
import { messageId } from '../protocol/melee-ids';
import { MAX_PRESENCES, meshFrameSchema } from '../protocol/mesh-frame';
import { MESH_LIMITS } from './limits';
import { OwnPresence } from './own-presence';

const MELEE = 'ab'.repeat(32);
const READY = {
  entry: 1,
  stage: 'ready',
  keys: [],
  wanted: 0,
  totals: { number: 0, players: [] },
} as const;

function begin(lobby: TestLobby, apps) {
  for (const app of apps) app.begin(MELEE);
  lobby.clock.run(20);
  lobby.frames.length = 0;
}

/** A hand-made neighbour of Ann's. */
function stranger(lobby: TestLobby, nonce: string) {
  const { env } = lobby;
  const presenceOf = (seating) => new OwnPresence({ env, seating }).renew([]);
  const newSeating = () => ({ ...newMember(env, 'Zed'), lobby: nonce });
  const member = newSeating();
  const got = [];
  const connection = lobby.connect('Zed', 'Ann');
  connection.listen({ frame: (frame) => got.push(frame), lost: (error) => got.push(error) });
  const send = (frame) => {
    connection.send(frame);
    lobby.clock.run(20);
  };
  send(memberHello({ signatures: env.signatures, member, fingerprint: fingerprintOf('Ann') }));
  send({ type: 'presences', presences: [presenceOf(member)] });
  return { got, send, invent: () => presenceOf(newSeating()) };
}

describe('round messages', () => {
  test('cost one frame for each neighbour, and nothing else, when all are linked', () => {
    const lobby = new TestLobby();
    const apps = lobby.gather('Ann', 'Bob', 'Cat', 'Dan', 'Eve', 'Fay');
    begin(lobby, apps);
    for (let round = 1; round <= 20; round++) {
      for (const app of apps) app.play(round);
      lobby.clock.run(200);
    }
    expect(lobby.frames.map(({ frame }) => frame.type)).toEqual(Array(20 * 30).fill('rounds'));
  });

  test('cross a row of members once', () => {
    const { lobby, apps } = row('Ann', 'Bob', 'Cat', 'Dan');
    begin(lobby, apps);
    apps[0].play(1);
    lobby.clock.run(100);
    expect(lobby.frames.map(({ from, to }) => from + to)).toEqual(['AnnBob', 'BobCat', 'CatDan']);
  });

  test('that are lost are asked for once the round stalls', () => {
    const { lobby, apps } = row('Ann', 'Bob', 'Cat');
    begin(lobby, apps);
    lobby.loses = () => true;
    const message = apps[0].play(1);
    lobby.loses = () => false;
    lobby.clock.run(1100);
    expect([...apps[2].live.held.values()]).toEqual([message]);
  });

  test('that came too early are asked for at once, in frames that fit, before the answer counts', () => {
    const { lobby, apps } = row('Ann', 'Bob');
    const [ann, bob] = apps;
    ann.begin(MELEE);
    for (let round = 1; round <= 12; round++) ann.play(round, { padding: 'x'.repeat(4000) });
    lobby.clock.run(20);
    bob.begin(MELEE);
    expect(bob.mesh.hasAnswered(ann.key)).toBe(false);
    lobby.clock.runUntil(() => bob.mesh.hasAnswered(ann.key), 20);
    expect([bob.mesh.hasAnswered(ann.key), bob.live.held.size]).toEqual([true, 12]);
    expect(Math.max(...lobby.frames.map(({ frame }) => JSON.stringify(frame).length))).toBeLessThan(
      16_384,
    );
    bob.live.melee = 'another';
    expect(bob.mesh.hasAnswered(ann.key)).toBe(false);
  });
});

describe('a member who is not playing', () => {
  /** Ann and Cat play, and can reach each other only through Bob. */
  function playingAcrossBob() {
    const { lobby, apps } = row('Ann', 'Bob', 'Cat');
    const [ann, , cat] = apps;
    const status = { ...READY, stage: 'playing', melee: MELEE, keys: [ann.key, cat.key] } as const;
    for (const { mesh } of [ann, cat]) mesh.setStatus(status);
    begin(lobby, [ann, cat]);
    const pass = (round: number, { secret } = ann.seating) => {
      const message = {
        melee: MELEE,
        author: 0,
        round,
        players: [0, 1],
        seen: [],
        body: { type: 'pass' },
      } as const;
      return ann.play(round, {
        ...message,
        signature: lobby.env.signatures.sign(secret, messageId(message)),
      });
    };
    return { lobby, ann, cat, pass };
  }

  test('passes on once what a player has signed, and nothing that they have not', () => {
    const { lobby, ann, cat, pass } = playingAcrossBob();
    const signed = [1, 2, 3, 4, 5].map((round) => pass(round));
    ann.mesh.send(signed);
    pass(6, cat.seating);
    lobby.clock.run(20);
    const passedOn = lobby.frames.filter(({ to }) => to === 'Cat');
    expect(passedOn.flatMap(({ frame }) => frame.messages ?? [])).toEqual(signed);
  });

  test('makes good a message that was lost on either side of it', () => {
    const { lobby, cat, pass } = playingAcrossBob();
    const signed = ['Ann', 'Bob'].map((loser, i) => {
      lobby.loses = (from) => from === loser;
      const message = pass(i + 1);
      lobby.clock.run(20);
      return message;
    });
    lobby.loses = () => false;
    lobby.clock.run(3000);
    expect([...cat.live.held.values()]).toEqual(expect.arrayContaining(signed));
  });
});

describe('presences', () => {
  test('reach the far end of a row, where a break shows who is away', () => {
    const { lobby, apps } = row('Ann', 'Bob', 'Cat', 'Dan');
    const [ann, , , dan] = apps;
    ann.mesh.setStatus(READY);
    lobby.clock.run(20);
    expect(dan.mesh.members()[0].status).toEqual(READY);
    lobby.block('Bob', 'Cat');
    lobby.clock.run(20);
    expect(dan.sees()).toEqual(['Ann away', 'Bob away', 'Cat here', 'Dan here']);
    const sent = lobby.frames.map(({ frame }) => frame).filter((frame) => !('received' in frame));
    expect(sent.filter((frame) => !meshFrameSchema.safeParse(frame).success)).toEqual([]);
  });

  test('change nothing, and are not sent, while nothing happens', () => {
    const { lobby, apps } = row('Ann', 'Bob', 'Cat');
    const [members, { refreshes }] = [apps[0].mesh.members(), apps[0]];
    lobby.frames.length = 0;
    lobby.clock.run(60_000);
    expect(apps[0].mesh.members()).toBe(members);
    expect(apps[0].refreshes).toBe(refreshes);
    expect(new Set(lobby.frames.map(({ frame }) => frame.type))).toEqual(new Set(['have']));
  });

  test('still count from a member who is back with its clock an hour behind', () => {
    const { lobby, apps } = row('Ann', 'Bob');
    apps[1].mesh.hangUp();
    const bob = lobby.start('Bob', { seating: apps[1].seating, skewMs: -3_600_000 });
    bob.mesh.setStatus(READY);
    lobby.clock.run(2000);
    expect(apps[0].mesh.members()[1].status).toEqual(READY);
  });

  test('are sent at a limited rate, and the last always arrives', () => {
    const { lobby, apps } = row('Ann', 'Bob');
    lobby.frames.length = 0;
    for (let entry = 1; entry <= 500; entry++) apps[0].mesh.setStatus({ ...READY, entry });
    lobby.clock.run(1100);
    expect(apps[1].mesh.members()[0].status.entry).toBe(500);
    expect(lobby.frames.length).toBeLessThanOrEqual(MESH_LIMITS.ownPresences.burst + 1);
  });

  test('are dropped if altered, and only so many are kept', () => {
    const { lobby, apps } = row('Ann', 'Bob');
    const { send, invent } = stranger(lobby, apps[0].seating.lobby);
    const real = lobby.frames
      .flatMap(({ frame }) => frame.presences ?? [])
      .find(({ name }) => name === 'Bob');
    send({ type: 'presences', presences: [{ ...real, version: real.version + 1e6, left: true }] });
    expect(apps[0].sees()).toContain('Bob here');
    send({ type: 'presences', presences: Array.from({ length: 100 }, invent) });
    expect(apps[0].sees()).toHaveLength(MAX_PRESENCES);
    expect(apps[0].sees()).toContain('Bob here');
  });
});

describe('a neighbour', () => {
  test('is hung up on for sending the same thing without end, none of which is passed on', () => {
    const { lobby, apps } = row('Ann', 'Bob');
    const { got, send } = stranger(lobby, apps[0].seating.lobby);
    begin(lobby, apps);
    const message = apps[1].play(1);
    send({ type: 'rounds', messages: Array(2 * MESH_LIMITS.wasteByLink.burst).fill(message) });
    expect(got.at(-1)).toMatchObject({ code: 'too-fast' });
    expect(lobby.frames.filter(({ to, frame }) => to === 'Bob' && frame.type === 'rounds')).toEqual(
      [],
    );
  });

  test('has only so many asks answered', () => {
    const { lobby, apps } = row('Ann');
    const { got, send } = stranger(lobby, apps[0].seating.lobby);
    for (let ask = 1; ask <= 100; ask++)
      send({ type: 'have', ask, answer: 0, presences: [], lines: [] });
    const { burst, perSecond } = MESH_LIMITS.asksByLink;
    expect(got.filter(({ answer }) => answer > 0).length).toBeLessThanOrEqual(
      burst + 2 * perSecond,
    );
  });
});
