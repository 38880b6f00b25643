import { describe, expect } from 'vitest';
import { createSessionDeps } from '../../src/main/sessions/deps';
import { openMatch } from '../../src/main/sessions/open-match';
import { nodeEnvironment } from '../../src/main/system/environment';
import { becomes } from '../support/eventually';
import { PEER_CELLS, PEER_FLEET } from '../support/peer';
import { ALL_CELLS, cellAt, cellName, openingOf } from '../support/peer-fleet';
import { anyShots, SEATS, test } from '../support/harness';

const [MISS, HIT, SUNK] = ['MISS', 'HIT', 'SUNK'].map((name) => `SHOT_RESULT_${name}`);
const OVERLAPPING = 'A1h A1v E1h G1h I1h';
const always = (result) => (answer) => ({ ...answer, result });
const neverSunk = (answer) => (answer.result === SUNK ? always(HIT)(answer) : answer);
const withLastShip = (ships) => (reveal) => ({
  ...reveal,
  ships: [...reveal.ships.slice(0, 4), ...ships(reveal.ships[4])],
});

/** `shot` counts from 1. A cheat that only the reveal can show is followed by a resignation. */
const CHEATS = [
  { name: 'a false miss', shots: ['B1', 'A1'], answer: always(MISS), kind: 'false-miss', shot: 2 },
  { name: 'a false hit', shots: ['A1', 'B1'], answer: always(HIT), kind: 'false-hit', shot: 2 },
  {
    name: 'a ship moved as it sinks',
    shots: ['I1', 'I2'],
    answer: (a) => (a.ship ? { ...a, ship: openingOf('I2v', a.ship.salt) } : a),
    kind: 'moved-ship',
    shot: 2,
  },
  {
    name: 'a ship moved in the reveal',
    reveal: withLastShip(({ salt }) => [openingOf('J5h', salt)]),
    resigns: true,
    kind: 'moved-ship',
  },
  {
    name: 'a withheld sinking',
    shots: ['I1', 'I2', 'B1'],
    answer: neverSunk,
    resigns: true,
    kind: 'withheld-sinking',
    shot: 2,
  },
  {
    name: 'a fleet that never sinks',
    shots: PEER_CELLS.slice(0, 13),
    answer: neverSunk,
    kind: 'too-many-hits',
    shot: 13,
  },
  {
    name: 'a false sinking',
    shots: ['I1'],
    answer: (a, { ships }) => ({ ...a, result: SUNK, shipIndex: 4, ship: ships[4] }),
    kind: 'false-sinking',
    shot: 1,
  },
  {
    name: 'a missing ship',
    asWater: ['I1', 'I2'],
    reveal: withLastShip(() => []),
    resigns: true,
    kind: 'illegal-fleet',
  },
  {
    name: 'a ship off the board',
    fleet: 'A1h C1h E1h G1h I10h',
    resigns: true,
    kind: 'illegal-fleet',
  },
  { name: 'overlapping ships, revealed', fleet: OVERLAPPING, resigns: true, kind: 'illegal-fleet' },
  {
    name: 'overlapping ships, sunk',
    fleet: OVERLAPPING,
    shots: 'A1 A2 A3 A4 A5 B1 C1 D1'.split(' '),
    kind: 'illegal-fleet',
    shot: 8,
  },
  {
    name: 'an empty board',
    asWater: PEER_CELLS,
    shots: ALL_CELLS.slice(0, 84).map(cellName),
    kind: 'too-many-misses',
    shot: 84,
  },
];

/** Every timer is due at the next second, which comes only when the test says so. */
function steppedClock() {
  const timers = new Set<() => void>();
  let now = 0;
  return {
    now: () => now,
    setTimeout(task) {
      timers.add(task);
      return task;
    },
    clearTimeout: (task) => timers.delete(task),
    passSecond() {
      now += 1000;
      for (const task of [...timers]) if (timers.delete(task)) task();
    },
  };
}

describe.for(SEATS)('as %s', (seat) => {
  test.for(CHEATS)('it calls $name $kind', async (cheat, { harness }) => {
    const { fleet = PEER_FLEET, shots = [], asWater, answer, reveal, kind, shot } = cheat;
    const { window, peer } = await harness.meet(seat);
    if (answer) peer.conduct.answer = (honest) => answer(honest, peer.match.sealed.reveal);
    if (reveal) peer.conduct.reveal = reveal;
    window.press('ready');
    peer.ready(fleet, { asWater });
    window.fire(...shots);
    peer.fire(...window.waterCells, ...window.shipCells);
    if (cheat.resigns) {
      await window.shows({
        state: 'Attacking',
        shots: anyShots(shots.length * 2 + Number(seat === 'guest')),
      });
      expect(window.screen.ending).toBeUndefined();
      window.press('resign');
    }

    await window.shows({ state: 'Win', ending: { verdict: 'cheated' } });
    const { ending, score } = window.screen;
    const lie = shot && { number: shot, cell: cellAt(shots[shot - 1]) };
    expect(ending.cheat).toEqual({ kind, shot: lie, by: peer.seat });
    expect(ending).toMatchObject({ reason: 'cheated', counts: true, rematch: 'unavailable' });
    expect(score).toEqual({ me: 1, opponent: 0 });
    await becomes(() => peer, { hasVerified: true });
  });

  test.for([
    {
      fleet: '16 ship cells',
      asWater: ['I2'],
      score: { me: 1, opponent: 0 },
      ending: { result: 'win', verdict: 'cheated', cheat: { kind: 'hidden-change' } },
    },
    {
      fleet: 'a legal fleet',
      asWater: [],
      score: { me: 0, opponent: 1 },
      ending: { result: 'lose', verdict: 'verified' },
    },
  ])(
    'it scores a win with $fleet only on a late reveal',
    async ({ asWater, score, ending }, { harness }) => {
      const { window, peer } = await harness.meet(seat);
      peer.conduct.reveal = () => undefined;
      window.press('ready');
      peer.ready(PEER_FLEET, { asWater });
      window.fire('J10', ...PEER_CELLS.slice(0, 16));
      peer.fire(...window.shipCells);
      await window.shows({
        state: 'Lose',
        ending: { reason: 'sunk', verdict: 'unverified', counts: false, rematch: 'unavailable' },
        score: { me: 0, opponent: 0 },
      });
      expect(window.screen.ending.checking).toBe(true);
      await window.clock.skipUntil(() => expect(window.screen.ending.checking).toBeUndefined());

      peer.send({ reveal: peer.match.sealed.reveal });
      await window.shows({ ending: { ...ending, counts: true }, score });
    },
  );
});

test('a mirrored commitment fails even with our own answer echoed', async ({ harness }) => {
  const { window, peer } = await harness.meet('guest');
  window.press('ready');
  await becomes(() => peer.match, { commit: expect.anything() });
  peer.ready(PEER_FLEET, { commit: peer.match.commit });
  peer.conduct.answer = () => peer.match.answers[0];
  peer.fire('E5');
  window.fire('E5');
  const cheat = { kind: 'bad-proof', shot: { number: 1, cell: cellAt('E5') }, by: 'host' };
  await window.shows({ state: 'Win', ending: { verdict: 'cheated', cheat } });
});

test('a withheld answer can be claimed after 60 s, reconnect or not, and accuses nobody', async ({
  harness,
}) => {
  const clock = steppedClock();
  const env = { ...nodeEnvironment, clock };
  const deps = {
    ...createSessionDeps(harness.folder(), expect.fail),
    env,
    bind: '127.0.0.1',
    port: 0,
  };
  const handle = harness.keep(
    (await openMatch(deps, { kind: 'host', rules: 'classic' }, 'Ada')).value,
  );
  const { session: player } = handle;
  const peer = harness.peer();
  peer.conduct.answer = () => undefined;
  await peer.join(handle.joinInfo().port);
  await becomes(() => peer, { state: 'connected' });
  peer.ready();
  player.move({ type: 'ready' });
  await becomes(() => player.view(), { state: 'Attacking' });
  player.move({ type: 'fire', cell: 0 });

  for (let second = 0; second < 60; second++, clock.passSecond()) {
    expect(player.move({ type: 'claim' })).toMatchObject({ ok: false, code: 'move.early-claim' });
    if (second !== 30) continue;
    await peer.join(handle.joinInfo().port);
    await becomes(() => peer, { state: 'connected' });
    expect(player.view().wait).toMatchObject({ reason: 'answer', secondsLeft: 30, wins: true });
  }
  expect(player.move({ type: 'claim' }).ok).toBe(true);
  await becomes(() => player.view(), {
    ending: { result: 'win', reason: 'left', verdict: 'verified', counts: true },
    shots: [],
  });
});

test("an opponent's claim ends the match, but is not scored here", async ({ harness }) => {
  const { window, peer } = await harness.battle('host');
  peer.send({ claim: {} });
  peer.send({ reveal: peer.match.sealed.reveal });
  await window.shows({
    ending: { result: 'lose', reason: 'left', verdict: 'verified', counts: false },
    score: { me: 0, opponent: 0 },
  });
});
