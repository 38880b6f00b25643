import { describe, expect, test } from 'vitest';
import { commit } from '../../src/game/commitment';
import { commitmentContext, MELEE_RULES } from '../../src/game/melee/battle';
import { MESH_LIMITS } from '../../src/machine/mesh/limits';
import type { RoundMessage } from '../../src/machine/protocol/melee-message';
import type { CheatingPlayer, Script, Turn } from './cheating-player';
import { fourPlayers, MINUTE_MS, thrice, withCheat } from './cheating-setup';

const [ADA, BO, CY, DI] = [0, 1, 2, 3];
const SILENT = { why: 'silent' };
const cheated = (kind: string) => ({ why: 'cheated', cheat: expect.objectContaining({ kind }) });

const honest: Script = ({ move }) => [move];

/** Changes each move of one type, and plays the rest honestly. */
const changing =
  (type: string, change: (body, turn: Turn) => object): Script =>
  (turn) => {
    const { body } = turn.move;
    return [
      body.type === type ? { ...turn.move, body: { ...body, ...change(body, turn) } } : turn.move,
    ];
  };

const answering = (was: string, result: string) =>
  changing('answers', ({ answers }) => ({
    answers: answers.map(({ cell, salt, ...rest }) =>
      rest.result === was ? { cell, salt, result } : { cell, salt, ...rest },
    ),
  }));

const copying = (type: string) => changing(type, (_body, { theirs }) => theirs.body);
const openingAnother = changing('open', ({ cell }) => ({ cell: (cell + 1) % 100 }));

/** Cy alone is told the other thing. */
const twoFaced =
  (other: Script): Script =>
  (turn) =>
    (turn.to === CY ? other : honest)(turn);

describe('a cheat is named to everyone, and the rest finish with the same scores', () => {
  const otherPick = changing('pick', () => ({ commitment: 'ab'.repeat(32) }));
  const otherFleet = changing('fleet', (_body, { round: { battle, me, secret } }) => ({
    commitment: commit(MELEE_RULES, commitmentContext(battle.id, me), {
      ...secret,
      cellSalts: secret.cellSalts.toReversed(),
    }),
  }));

  test.each<[string, string, Script, string?]>([
    ['a false answer', 'false-miss', answering('hit', 'miss')],
    ['a withheld sinking', 'withheld-sinking', answering('sunk', 'hit'), 'F1h G1h H1h I1h E1h'],
    ['an illegal fleet', 'illegal-fleet', honest, 'F1h G1h H1h I1h F1h'],
    ['a pick that does not match its commitment', 'false-pick', openingAnother],
    ['a copied commitment to a pick', 'copied-pick', copying('pick')],
    ['a copied commitment to a fleet', 'copied-fleet', copying('fleet')],
    ['an answer left out', 'wrong-move', changing('answers', () => ({ answers: [] }))],
    ['different picks to different players', 'two-messages', twoFaced(otherPick)],
    ['different fleets to different players', 'two-messages', twoFaced(otherFleet)],
    ['different openings to different players', 'two-messages', twoFaced(openingAnother)],
    ['different answers to different players', 'two-messages', twoFaced(answering('hit', 'miss'))],
  ])('%s', (_name, kind, script, fleet) => {
    expect(withCheat(script, { fleet }).finish()).toEqual(thrice({ Di: cheated(kind) }));
  });
});

test('a message in another’s name is dropped, by that player too', () => {
  const { finish } = withCheat(({ move, theirs }) => [
    { ...theirs, body: { type: 'quit', from: 0 } },
    { ...theirs, body: { type: 'pass' } },
    move,
  ]);
  expect(finish()).toEqual(thrice({}));
});

describe('withholding forfeits', () => {
  const withholding =
    (type: string): Script =>
    ({ move }) =>
      move.body.type === type ? [] : [move];

  test.each(['fleet', 'pick', 'open', 'answers', 'reveal'])('a move: %s', (type) => {
    expect(withCheat(withholding(type)).finish()).toEqual(thrice({ Di: SILENT }));
  });

  test('a pass, once sunk', () => {
    expect(withCheat(withholding('pass')).finish()).toEqual(thrice({ Di: SILENT }));
  });

  test('a vote to go on without someone else', () => {
    const { devices, volleys, finish } = withCheat(honest);
    volleys(1);
    devices[CY].die();
    const out = { Cy: SILENT, Di: SILENT };
    expect(finish([devices[ADA], devices[BO]])).toEqual([out, out]);
  });
});

describe('unplugging never wins', () => {
  test('against several players, who finish without the one who unplugged', () => {
    const { devices, mesh, volleys, runUntil, finish } = fourPlayers();
    volleys(3);
    mesh.separate([DI], [ADA, BO, CY]);
    expect(finish()).toEqual(thrice({ Di: SILENT }));
    runUntil(() => devices[DI].player.state.matches('Over'));
    expect(devices[DI].player.view().ending).toEqual({ result: 'none', why: 'alone' });
  });

  test('against the last rival, after the others have left', () => {
    const { devices, mesh, clock, volleys } = fourPlayers();
    volleys(1);
    for (const player of [BO, CY]) devices[player].player.move({ type: 'leave' });
    volleys(2);
    mesh.separate([DI], [ADA, BO, CY]);
    clock.run(2 * MINUTE_MS);
    expect(devices[DI].player.view().ending).toEqual({ result: 'none', why: 'alone' });
    expect(devices[DI].records.size).toBe(0);
  });
});

describe('a cheat cannot put out a player who is honest and in time', () => {
  const against = ({ move, theirs }: Turn) => ({
    ...move,
    body: { type: 'vote', out: [theirs.author] },
  });
  const without = ({ move, theirs }: Turn, ahead: number) => ({
    ...move,
    round: move.round + ahead,
    players: move.players.filter((player) => player !== theirs.author),
  });

  test.each<[string, Script]>([
    ['by voting in every round', (turn) => [against(turn), turn.move]],
    ['by voting in place of moving', (turn) => [against(turn)]],
    [
      'by claiming that the vote was carried',
      (turn) => [against(turn), without(turn, 1), turn.move],
    ],
    [
      'by telling that player alone',
      (turn) => [...(turn.to === ADA ? [without(turn, 50)] : []), turn.move],
    ],
  ])('%s', (_name, script) => {
    // Everyone takes nearly all the time that there is for a pick.
    for (const out of withCheat(script, { thinkMs: 19_000 }).finish()) {
      expect(Object.keys(out).filter((name) => name !== 'Di')).toEqual([]);
    }
  });

  test('by making that player vote for more than the rest, while someone else is silent', () => {
    const { devices, runUntil, finish } = withCheat((turn) => {
      if (turn.round.step !== 'pick') return [turn.move];
      return [...(turn.to === ADA ? [without(turn, 50)] : []), against(turn), turn.move];
    });
    runUntil(() => devices[CY].player.state.matches({ Playing: { Volley: 'Aiming' } }));
    devices[CY].die();
    const out = { Cy: SILENT, Di: SILENT };
    expect(finish([devices[ADA], devices[BO]])).toEqual([out, out]);
  });
});

test.each([
  ['before the melee', 'Ready'],
  ['the volley before', { Playing: { Volley: 'Answering' } }],
  ['before its latest pick', { Playing: { Volley: 'Aiming' } }],
])('an app restored from a backup of %s signs nothing more, and is not accused', (_name, state) => {
  const { devices, runUntil, finish } = fourPlayers();
  const di = devices[DI];
  runUntil(() => di.player.state?.matches(state));
  const restore = di.disk.backUp();
  runUntil(() => di.player.state.matches({ Playing: { Volley: 'Picked' } }));
  di.crash(1000);
  restore();

  const signed = [];
  di.intercept = (frame, wire) => {
    const { me, rounds } = di.history.latest;
    signed.push(
      ...(frame.messages ?? []).filter((one) => one.author === me && one.round > rounds.length),
    );
    wire.send(frame);
  };
  expect(finish()).toEqual(thrice({ Di: SILENT }));
  expect(di.player.view().ending).toEqual({ result: 'none', why: 'lost-moves' });
  expect(signed).toEqual([]);
});

describe('a flood is cut off, and is not passed on', () => {
  const quit = (from: number) => ({ body: { type: 'quit', from } });

  test.each<[string, (turn: Turn, index: number, cheat: CheatingPlayer) => RoundMessage]>([
    ['of forgeries', ({ theirs }, index) => ({ ...theirs, ...quit(index) })],
    ['of replays', ({ theirs }) => theirs],
    [
      'of signed messages',
      ({ move }, index, cheat) => cheat.sign({ ...move, ...quit(99 + index) }),
    ],
    ['for later rounds', ({ move }, index, cheat) => cheat.sign({ ...move, round: 99 + index })],
  ])('%s', (_name, junk) => {
    let latest: Turn;
    const game = withCheat((turn) => honest((latest = turn)));
    const { devices, mesh, clock, cheat } = game;
    // Ada, Bo and Cy form a ring, and the last two hear Di only through Ada.
    mesh.separate([DI], [BO, CY]);
    game.volleys(1);

    const [passedOn, hangUps] = [[], []];
    for (const device of devices.slice(0, DI)) {
      device.intercept = (frame, wire) => {
        passedOn.push(...(frame.messages ?? []));
        wire.send(frame);
      };
    }
    cheat.wires.get(ADA).listen({ frame: () => undefined, lost: ({ code }) => hangUps.push(code) });
    const length = MESH_LIMITS.wasteByLink.burst + 200;
    cheat.send(
      ADA,
      Array.from({ length }, (_, index) => junk(latest, index, cheat)),
    );
    clock.run(10);

    expect(hangUps).toEqual(['too-fast']);
    expect(passedOn.length).toBeLessThan(50);
    expect(devices[ADA].player.live.holding().ids.length).toBeLessThan(20);
    expect(game.finish().map(Object.keys)).toEqual(thrice(['Di']));
  });
});
