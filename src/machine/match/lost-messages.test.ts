import { expect, test } from 'vitest';
import { simulatedMatch } from '../../../test/simulation/match';
import { english } from '../../../test/support/english';

const SECOND = 1000;
const LOST = /lost a move.*cannot go on.*Leave/;
const SAY = { type: 'say', text: 'Ahoy' };

/** The host makes a move that reaches the guest, and restarts with nothing of its entry. */
function afterLosing(move: object, stage: 'setup' | 'battle' | 'ended', diskFull = false) {
  const simulation = simulatedMatch();
  const { host, guest, clock } = simulation;
  const act = (device, next: object) => {
    const result = device.player.move(next);
    clock.run(100);
    return result;
  };
  for (const device of [host, guest]) device.boot();
  clock.run(100);
  if (stage !== 'setup') for (const device of [host, guest]) act(device, { type: 'ready' });
  if (stage === 'ended') act(guest, { type: 'resign' });

  expect(host.player.move(move).ok).toBe(true);
  const index = host.disk.entries.findLastIndex(({ type }) => type === 'act');
  const lost = host.disk.entries[index].sent;
  host.forget(host.disk.entries.length - index, 'torn');
  host.disk.full = diskFull;
  clock.run(1);
  const heard = guest.disk.entries.flatMap((entry) =>
    entry.type === 'receive' ? entry.message : [],
  );
  expect(heard.slice(-lost.length)).toEqual(lost);
  return { ...simulation, act };
}

test('nothing is said until a greeting shows which numbers are free', () => {
  const { host, network, clock } = afterLosing(SAY, 'battle');
  network.partition();
  clock.run(70 * SECOND);
  for (const type of ['resign', 'claim', 'leave']) {
    expect(host.player.move({ type })).toMatchObject({ code: 'move.catching-up' });
  }
});

test('a lost Ready is told of, and leaving then gives no result', () => {
  const { host, guest, act, clock } = afterLosing({ type: 'ready' }, 'setup');
  clock.run(6 * SECOND);
  act(guest, { type: 'ready' });
  host.crash(0);
  clock.run(6 * SECOND);
  expect(english(host.player.storageError)).toMatch(LOST);
  expect(english(act(host, { type: 'ready' }))).toMatch(LOST);
  act(host, { type: 'leave' });
  expect(guest.player.view().ending).toMatchObject({
    result: 'none',
    verdict: 'unverified',
    opponentLeft: true,
  });
  expect(host.player.live.isFinished).toBe(true);
});

test('a lost shot is recovered from its answer, however long the disk refuses it', () => {
  const { host, guest, act, clock } = afterLosing({ type: 'fire', cell: 0 }, 'battle', true);
  clock.run(15 * SECOND);
  host.disk.full = false;
  clock.run(2 * SECOND);
  act(guest, { type: 'fire', cell: 0 });
  for (const { player } of [host, guest]) expect(player.view().shots).toHaveLength(2);
  expect(host.disk.entries.filter(({ act }) => act?.type === 'skip')).toEqual([]);
});

test('moving a ship does not erase the trace of a lost Ready', () => {
  const { host, network, clock } = afterLosing({ type: 'ready' }, 'setup');
  network.partition();
  clock.run(SECOND);
  expect(host.player.move({ type: 'random' })).toMatchObject({ code: 'move.catching-up' });
});

test('play goes on after a lost line of chat', () => {
  const { host, guest, act, clock } = afterLosing(SAY, 'battle');
  clock.run(15 * SECOND);
  for (const device of [host, guest]) act(device, { type: 'fire', cell: 0 });
  for (const { player } of [host, guest]) expect(player.view().shots).toHaveLength(2);
  expect(host.player.storageError).toBeUndefined();
});

test.each([SAY, { type: 'fire', cell: 0 }])(
  'a reveal does not take the number of a lost $type',
  (move) => {
    const { host, guest, clock } = afterLosing(move, 'battle');
    guest.player.move({ type: 'resign' });
    clock.run(6 * SECOND);
    for (const { player } of [host, guest]) expect(player.view().ending.verdict).toBe('verified');
  },
);

test.each([
  ['resign', 'battle', { type: 'fire', cell: 0 }, 'win'],
  ['rematch', 'ended', { type: 'rematch' }, 'lose'],
])('a lost %s is told of, and leaving changes no result', (type, stage, next, result) => {
  const { host, guest, act, clock } = afterLosing({ type }, stage);
  clock.run(15 * SECOND);
  expect(english(host.player.storageError)).toMatch(LOST);
  expect(english(act(host, next))).toMatch(LOST);
  act(host, { type: 'leave' });
  expect(guest.player.view().ending).toMatchObject({
    result,
    verdict: 'verified',
    opponentLeft: true,
  });
  expect(host.player.live.isFinished).toBe(true);
});
