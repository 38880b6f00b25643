import { randomBytes } from 'node:crypto';
import { describe, expect } from 'vitest';
import { becomes } from '../support/eventually';
import { cellAt, openingOf, seal } from '../support/peer-fleet';
import { CODEC } from '../support/peer-wire';
import { SEATS, test } from '../support/harness';

const other = seal('A1v A3v A5v A7v A9v', 'another match');
const salt = randomBytes(16);
const [J1, J2] = [cellAt('J1'), cellAt('J2')];
const hit = { cell: J2, result: 'SHOT_RESULT_HIT', salt };
const sunk = { ...hit, result: 'SHOT_RESULT_SUNK', ship: openingOf('J1h') };

const NEVER = {
  'no message': {},
  'a shot off the board': { shot: { cell: 100 } },
  'a shot far off the board': { shot: { cell: 2 ** 32 - 1 } },
  'a shot and a resignation at once': { shot: { cell: J1 }, resign: {} },
  'an early rematch': { rematch: {} },
  'an early reveal': { reveal: other.reveal },
};

const IN_SETUP = {
  ...NEVER,
  'a shot before the commitments': { shot: { cell: J1 } },
  'an empty commitment': { commit: {} },
  'a commitment to 99 cells': { commit: { ...other.commit, cells: other.commit.cells.slice(1) } },
  'a commitment to 4 ships': { commit: { ...other.commit, ships: other.commit.ships.slice(1) } },
  'short digests': { commit: { ...other.commit, ships: Array(5).fill(salt) } },
};

const ON_THEIR_TURN = {
  ...NEVER,
  'a second commitment': { commit: other.commit },
  'an answer to no shot': { answer: hit },
  'a second answer to a shot': { answer: { ...hit, cell: cellAt('A1') } },
};

const ON_OUR_TURN = { ...ON_THEIR_TURN, 'a shot out of turn': { shot: { cell: 55 } } };

const OWING_AN_ANSWER = {
  ...NEVER,
  'a shot in place of the answer': { shot: { cell: 55 } },
  'an answer for another cell': { answer: { ...hit, cell: 55 } },
  'an answer with no result': { answer: { ...hit, result: 0 } },
  'an answer with an unknown result': { answer: { ...hit, result: 9 } },
  'an answer with a short salt': { answer: { ...hit, salt: salt.subarray(1) } },
  'a sinking with no ship': { answer: { ...sunk, ship: null } },
  'a sinking of a sixth ship': { answer: { ...sunk, shipIndex: 5 } },
  'a sinking with no orientation': { answer: { ...sunk, ship: { ...sunk.ship, orientation: 0 } } },
  'a sinking from beyond the board': { answer: { ...sunk, ship: { ...sunk.ship, cell: 100 } } },
};

const OWING_A_REVEAL = {
  'an empty reveal': { reveal: {} },
  'a reveal with 99 salts': { reveal: { ...other.reveal, cellSalts: Array(99).fill(salt) } },
  'a rematch before the reveal': { rematch: {} },
  'a shot after the end': { shot: { cell: 55 } },
};

/** An acknowledgement shows that a message was dealt with, so that the game can be compared. */
async function expectIgnored({ window, peer }, messages) {
  const before = window.game;
  for (const [name, message] of Object.entries(messages)) {
    peer.send(message);
    await becomes(() => peer, { acknowledged: peer.sent.length, state: 'connected' });
    expect(window.game, name).toEqual(before);
  }
}

describe.concurrent.for(SEATS)('as %s', (seat) => {
  test('it ignores bad messages at every stage of setup', async ({ harness }) => {
    const { window, peer } = await harness.meet(seat);
    await expectIgnored({ window, peer }, IN_SETUP);
    window.press('ready');
    await expectIgnored({ window, peer }, IN_SETUP);
    peer.ready();
    peer.resign();
    await window.shows({ ending: { result: 'win', verdict: 'verified' } });
  });

  test('it ignores bad messages at every stage of a battle', async ({ harness }) => {
    const pair = await harness.battle(seat);
    const { window, peer } = pair;
    await expectIgnored(pair, ON_THEIR_TURN);
    peer.fire('J1');
    await window.shows({ state: 'Attacking' });
    await expectIgnored(pair, ON_OUR_TURN);

    peer.conduct = { answer: () => undefined, reveal: () => undefined };
    window.fire('J2');
    await expectIgnored(pair, OWING_AN_ANSWER);
    peer.send({ answer: peer.match.sealed.answer(J2, [J2]) });
    await window.shows({ state: 'Waiting' });
    await expectIgnored(pair, { 'a second shot at a cell': { shot: { cell: J1 } } });

    window.press('resign');
    await expectIgnored(pair, OWING_A_REVEAL);
    peer.send({ reveal: peer.match.sealed.reveal });
    await window.shows({ ending: { result: 'lose', reason: 'resigned', verdict: 'verified' } });
    await expectIgnored(pair, {
      'a second reveal': { reveal: other.reveal },
      'a resignation after the reveal': { resign: {} },
      'a claim after the reveal': { claim: {} },
    });
  });

  test('it skips what a later release may add, and what it has already had', async ({
    harness,
  }) => {
    const { window, peer } = await harness.battle(seat);
    const before = window.game;
    const unknownField = Buffer.from('7a03616263', 'hex');
    peer.raw(Buffer.alloc(0));
    peer.raw(unknownField);
    peer.frame(
      seat === 'host'
        ? { hello: peer.hello() }
        : { welcome: { version: 1, nonce: salt, rules: 'classic' } },
    );
    peer.frame({ envelope: { number: 0, resign: {} } });
    peer.frame({ envelope: { number: peer.sent.length, resign: {} } });
    const number = peer.sent.push({});
    peer.raw(Buffer.from([0x12, 2 + unknownField.length, 0x08, number, ...unknownField]));
    await becomes(() => peer, { acknowledged: number, state: 'connected' });
    expect(window.game).toEqual(before);

    const shot = CODEC[peer.seat].encode({ envelope: { number: number + 1, shot: { cell: J1 } } });
    peer.raw(Buffer.concat([shot, unknownField]));
    await window.shows({ state: 'Attacking' });
  });

  test.for([
    [
      'bytes that are not protobuf',
      (peer) => peer.raw(Buffer.from('12ffffffff', 'hex')),
      'MALFORMED',
    ],
    [
      'two kinds of frame at once',
      (peer) =>
        peer.frame({ envelope: { number: peer.sent.length + 1, resign: {} }, acknowledgement: {} }),
      'MALFORMED',
    ],
    [
      'a skipped number',
      (peer) => peer.frame({ envelope: { number: 99, resign: {} } }),
      'OUT_OF_STEP',
    ],
    [
      'a count of messages never sent',
      (peer) => peer.frame({ acknowledgement: { received: 99 } }),
      'OUT_OF_STEP',
    ],
  ])('it hangs up on %s, and the match resumes', async ([, misbehave, reason], { harness }) => {
    const { window, peer, port } = await harness.battle(seat);
    const before = window.game;
    misbehave(peer);
    await becomes(() => peer.refusals, [{ reason }]);
    expect(window.game).toEqual(before);
    if (seat === 'host') await peer.join(port);
    peer.fire('J1');
    await window.shows({ state: 'Attacking', link: { status: 'connected' } });
  });
});

test.for([
  ['an envelope first', () => ({ envelope: { number: 1, resign: {} } }), 'MALFORMED'],
  ['a short nonce', (hello) => ({ hello: { ...hello, nonce: salt.subarray(1) } }), 'MALFORMED'],
  ['no secret', (hello) => ({ hello: { ...hello, secret: null } }), 'MALFORMED'],
  ['a short series id', (hello) => ({ hello: { ...hello, series: salt } }), 'MALFORMED'],
  ['other rules', (hello) => ({ hello: { ...hello, rules: ['chess'] } }), 'RULES'],
  [
    'a count of messages never sent',
    (hello) => ({ hello: { ...hello, received: 3 } }),
    'OUT_OF_STEP',
  ],
])('a greeting with %s holds no seat', async ([, frame, reason], { harness }) => {
  const [window, stranger, friend] = [harness.window(), harness.peer(), harness.peer()];
  const { port } = await window.host();
  await stranger.connect(port);
  stranger.frame(frame(stranger.hello()));
  await becomes(() => stranger.refusals, [{ reason }]);
  expect(window.screen.kind).toBe('hosting');
  await friend.join(port);
  await becomes(() => friend, { state: 'connected' });
});
