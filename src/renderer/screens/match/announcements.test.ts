import { describe, expect, it } from 'vitest';
import { RULES } from '../../../game/rules';
import { shipAt } from '../../../game/ship';
import { announcementsOf } from './announcements';

const ship = (index, cell, orientation = 'h') =>
  shipAt(RULES.classic, index, { cell, orientation });
const mine = (cell, result = 'miss', ship = undefined) => ({ by: 'me', cell, result, ship });
const theirs = (cell, result = 'miss') => ({ by: 'opponent', cell, result });
const line = (id, by, text) => ({ id, by, text });

const MATCH = {
  state: 'Waiting',
  seat: 'host',
  rules: RULES.classic,
  number: 1,
  opponent: { name: 'Grace', ready: true },
  fleet: [ship(0, 0), ship(1, 20)],
  shots: [],
  shotsLeft: 1,
  link: { status: 'connected' },
};
const SETUP = { state: 'Setup' };
const SALVO = { rules: RULES.salvo };
const DOWN = { link: { status: 'reconnecting' } };
const waiting = (secondsLeft) => ({ wait: { reason: 'away', secondsLeft, wins: true } });
const late = (secondsLeft) => ({ state: 'Attacking', deadline: { reason: 'shot', secondsLeft } });
const chat = (lines, hidden = 0) => ({ chat: { lines, hidden } });
const won = (change) => ({
  state: 'Win',
  ending: {
    result: 'win',
    reason: 'resigned',
    verdict: 'verified',
    rematch: 'unavailable',
    ...change,
  },
});
const lost = (change) => ({ ...won({ result: 'lose', ...change }), state: 'Lose' });
const CHECKING = { verdict: 'unverified', checking: true };

describe('announcementsOf', () => {
  it.each([
    ['me', 'Just one more to find!'],
    ['opponent', 'You are down to your last ship!'],
  ])('tells once that %s has one ship left to sink', (by, news) => {
    const sunk = [0, 1, 2, 3].map((index) => ({
      ...mine(index * 10, 'sunk', ship(index, index * 10)),
      by,
    }));
    const cornered = { ...MATCH, shots: sunk };
    expect(announcementsOf({ ...MATCH, shots: sunk.slice(0, 3) }, cornered)).toContain(news);
    expect(announcementsOf(cornered, { ...MATCH, shots: [...sunk, mine(99)] })).not.toContain(news);
  });

  it.each([
    ['a shot in flight', { state: 'Attacking' }, { state: 'AttackWait', aimed: 16 }, ''],
    [
      'a shot held up',
      { state: 'Attacking', ...DOWN },
      { state: 'AttackWait', aimed: 16, ...DOWN },
      'Your shot at B7 waits for its answer.',
    ],
    [
      'our last minute',
      { state: 'Attacking' },
      late(60),
      'Fire soon. Grace can claim the win in 60 seconds.',
    ],
    ['a second of it', late(60), late(59), ''],
    ['its end', late(1), late(0), 'Your time is up. Fire now, before Grace claims the win.'],
    [
      'a win lost by sleeping',
      waiting(0),
      { wait: { ...waiting(0).wait, wins: false, absent: true } },
      'While this app was asleep or closed, Grace may have claimed the win. So you cannot claim it too. Grace is away. Time is up. You can end the match, or keep waiting.',
    ],
    ['an answer', { state: 'AttackWait' }, { shots: [mine(16)] }, 'You missed at B7. Their turn.'],
    [
      'a whole round at once',
      { state: 'Attacking' },
      { state: 'Attacking', shots: [mine(16), theirs(17)] },
      'You missed at B7. Grace missed at B8. Your turn.',
    ],
    [
      'a second miss',
      { ...SALVO, shots: [theirs(16)] },
      { ...SALVO, shots: [theirs(16), theirs(17)] },
      'Grace missed at B8.',
    ],
    [
      'a salvo',
      SALVO,
      { ...SALVO, state: 'Attacking', shotsLeft: 5, shots: [theirs(0, 'hit'), theirs(17)] },
      'Grace hit your Carrier at A1. Grace missed at B8. Your turn: 5 shots left.',
    ],
    [
      'a streak',
      { state: 'AttackWait' },
      { state: 'Attacking', shots: [mine(1, 'sunk', ship(4, 0))] },
      'You sank their Destroyer at A2. Fire again.',
    ],
    ['a move', SETUP, { ...SETUP, fleet: [ship(0, 1), ship(1, 20)] }, 'Carrier moved: A2 to A6.'],
    [
      'a turn',
      SETUP,
      { ...SETUP, fleet: [ship(0, 0), ship(1, 20, 'v')] },
      'Battleship turned: C1 to F1.',
    ],
    [
      'a new layout',
      SETUP,
      { ...SETUP, fleet: [ship(0, 1), ship(1, 21)] },
      'New layout: Carrier A2 to A6, Battleship C2 to C5.',
    ],
    [
      'readiness',
      { ...SETUP, opponent: { name: 'Grace', ready: false } },
      SETUP,
      'Grace is ready.',
    ],
    ['a drop', {}, DOWN, 'Connection lost. Reconnecting.'],
    ['a return', DOWN, {}, 'You are connected again.'],
    ['a countdown', {}, waiting(42), 'Grace is away. You can claim the win in 42 seconds.'],
    ['a second', waiting(42), waiting(41), ''],
    [
      'its end',
      waiting(1),
      waiting(0),
      'Grace is away. Time is up. You can claim the win, or keep waiting.',
    ],
    ['its stop', waiting(9), {}, 'The countdown has stopped.'],
    [
      'chat',
      chat([line(1, 'opponent', 'hi')]),
      chat([line(1, 'opponent', 'hi'), line(2, 'me', 'yo'), line(3, 'opponent', '{opponent}')]),
      'Grace says: {opponent}',
    ],
    ['unmuting', chat([], 1), chat([line(1, 'opponent', 'hi')]), ''],
    ['an ending', waiting(9), won(CHECKING), 'Victory. Grace resigned.'],
    ['a verdict', won(CHECKING), won(), 'Fair play.'],
    ['nothing while a loss is being checked', {}, lost(CHECKING), ''],
    ['a loss', lost(CHECKING), lost({ counts: true }), 'Defeat. You resigned. Fair play.'],
    [
      'a proof that is overdue',
      lost(CHECKING),
      lost({ verdict: 'unverified' }),
      'Their win is not proven. You resigned. It is not scored until they show their ships. ' +
        'Not checked. Grace has not revealed a fleet, so it could not be checked.',
    ],
    [
      'a claim against the player',
      {},
      lost({ reason: 'left' }),
      'They claim the win. Grace claimed that you had left. It is not scored against you.',
    ],
    ['a record', won(), won({ achievement: { kind: 'streak', wins: 3 } }), '3 wins in a row!'],
    ['an offer', won({ rematch: 'open' }), won({ rematch: 'offered' }), 'Grace wants a rematch.'],
    [
      'a departure',
      won(),
      { ...won({ opponentLeft: true }), link: { status: 'closed' } },
      'Grace has left.',
    ],
    [
      'a rematch',
      won(),
      { number: 2, state: 'Start' },
      'Match 2 against Grace, classic rules. Your fleet is in position. Waiting for Grace.',
    ],
  ])('tells of %s once', (_, from, to, said) => {
    const after = { ...MATCH, ...to };
    expect(announcementsOf({ ...MATCH, ...from }, after).join(' ')).toBe(said);
    expect(announcementsOf(after, structuredClone(after))).toEqual([]);
  });

  it('replays neither shots nor chat after a reload', () => {
    const match = { ...MATCH, shots: [mine(16)], ...chat([line(1, 'opponent', 'hi')]) };
    expect(announcementsOf(undefined, match)).toEqual([
      'Match 1 against Grace, classic rules.',
      'Their turn.',
    ]);
  });
});
