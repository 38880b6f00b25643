import { describe, expect, test } from 'vitest';
import { battle, viewOf } from '../../../test/simulation/battle';
import { simulatedMatch } from '../../../test/simulation/match';
import { english } from '../../../test/support/english';
import { RETRY } from '../runtime/retry';

const SECOND = 1000;

describe('firing', () => {
  test('a second click while the answer is on its way is no second shot', () => {
    const { host, guest, clock } = battle();
    host.player.move({ type: 'fire', cell: 0 });
    expect(host.player.move({ type: 'fire', cell: 1 })).toMatchObject({ code: 'move.moot' });
    clock.run(100);
    expect(viewOf(guest).shots).toEqual([{ by: 'opponent', cell: 0, result: 'hit' }]);
  });

  test('a repeated cell is refused with a reason, and the turn is kept', () => {
    const { host, guest, fire } = battle();
    fire(host, 'B7');
    expect(english(fire(host, 'B8'))).toBe('It is not your turn yet.');
    fire(guest, 'B7');
    expect(english(fire(host, 'B7'))).toContain('already fired at B7');
    expect(viewOf(host).state).toBe('Attacking');
  });

  test('a shot fired while the link is down arrives once it is back', () => {
    const { host, guest, fire, network, clock } = battle();
    network.partition();
    clock.run(5 * SECOND);
    expect([host, guest].map((m) => viewOf(m).link.status)).toEqual([
      'reconnecting',
      'reconnecting',
    ]);
    fire(host, 'A1');
    network.heal();
    clock.run(RETRY.longestPauseMs + SECOND);
    expect([viewOf(host).state, viewOf(guest).state]).toEqual(['Waiting', 'Attacking']);
  });
});

describe('waiting for an opponent', () => {
  test('who is away: a countdown, then a claim, which they learn of on their return', () => {
    const { host, guest, act, clock } = battle();
    guest.crash(100 * SECOND);
    clock.run(30 * SECOND);
    expect(viewOf(host).wait).toMatchObject({ reason: 'away', wins: true });
    expect(act(host, { type: 'claim' })).toMatchObject({ code: 'move.early-claim' });
    clock.run(35 * SECOND);
    host.player.live.keepWaiting();
    expect(viewOf(host).wait).toMatchObject({ secondsLeft: 0, patient: true });

    act(host, { type: 'claim' });
    expect(viewOf(host).ending).toMatchObject({
      result: 'win',
      counts: true,
      verdict: 'unverified',
    });
    clock.run(40 * SECOND);
    expect(viewOf(guest).ending).toMatchObject({ result: 'lose', reason: 'left', counts: false });
    expect(viewOf(host).ending.verdict).toBe('verified');
    expect([viewOf(host).score.me, viewOf(guest).score.opponent]).toEqual([1, 0]);
  });

  test('coming back renews their time only if they owe no move, and moving always does', () => {
    const { host, guest, fire, clock } = battle();
    const leftAfterAbsence = () => {
      guest.crash(30 * SECOND);
      clock.run(29 * SECOND);
      const { secondsLeft } = viewOf(host).wait;
      clock.runUntil(() => !viewOf(host).wait, 10 * SECOND);
      clock.run(100);
      expect(viewOf(host).wait).toBeUndefined();
      return secondsLeft;
    };
    expect(leftAfterAbsence()).toBeGreaterThan(30);
    expect(leftAfterAbsence()).toBeGreaterThan(30);
    fire(host, 'A1');
    expect(leftAfterAbsence()).toBeGreaterThan(30);
    expect(leftAfterAbsence()).toBeLessThan(11);
    fire(guest, 'A1');
    fire(host, 'A2');
    expect(leftAfterAbsence()).toBeGreaterThan(30);
  });

  test.each([
    ['shot', true, 300],
    ['answer', true, 60],
    ['ready', false, 300],
  ])('who owes a %s: the claim wins (%s) after %i s', (reason, wins, seconds) => {
    const { host, guest, fire, act, clock } = battle(reason !== 'ready');
    guest.disk.full = reason === 'answer';
    if (reason !== 'ready') fire(host, 'J1');
    clock.run((seconds - 1) * SECOND);
    expect(viewOf(host).wait).toMatchObject({ reason, wins });
    expect(act(host, { type: 'claim' }).ok).toBe(false);
    clock.run(2 * SECOND);
    expect(act(host, { type: 'claim' }).ok).toBe(true);
    expect(viewOf(host).ending.result).toBe(wins ? 'win' : 'none');
  });

  test('time that this computer slept is not held against them', () => {
    const { host, fire, clock } = battle();
    fire(host, 'J1');
    const awake = clock.now.bind(clock);
    clock.now = () => awake() + 3600 * SECOND;
    clock.run(2 * SECOND);
    expect(viewOf(host).wait).toBeUndefined();
  });
});

test('a guest whose host died between seating and welcoming it still gets its seat', () => {
  const { host, guest, clock, network } = simulatedMatch();
  network.loses = (frame) => {
    if (frame.type === 'welcome' && host.counts.crashes === 0) host.crash(20 * SECOND);
    return host.player === undefined;
  };
  for (const device of [host, guest]) device.boot();
  clock.run(10 * SECOND);
  expect([guest.player.view(), guest.player.linkState.closed]).toEqual([undefined, false]);
  clock.run(11 * SECOND + RETRY.longestPauseMs);
  expect([viewOf(guest).link.status, guest.counts.crashes]).toEqual(['connected', 0]);
});

test('walking out before they commit gives no result, even if they commit on hearing of it', () => {
  const { host, guest, act, clock } = battle(false);
  host.player.move({ type: 'resign' });
  act(guest, { type: 'ready' });
  clock.run(SECOND);
  for (const device of [host, guest]) {
    expect(viewOf(device).ending).toMatchObject({ result: 'none', verdict: 'verified' });
  }
});

describe('a journal that has lost something that was sent', () => {
  test('gets a torn shot back from its answer, and no more than that one', () => {
    const { host, guest, fire, clock, network } = battle();
    network.loses = (frame) => frame.type === 'envelope' && frame.message.type === 'answer';
    fire(host, 'A1');
    host.forget(1, 'torn');
    network.loses = () => false;
    clock.run(6 * SECOND);
    expect(viewOf(host).shots).toEqual([{ by: 'me', cell: 0, result: 'hit' }]);
    expect(fire(guest, 'A1').ok && fire(host, 'A2').ok).toBe(true);
  });

  test('is refused when it is further behind than one torn entry', () => {
    const { host, guest, fire, clock } = battle();
    for (const at of ['A1', 'A2', 'A3']) for (const device of [host, guest]) fire(device, at);
    host.forget(9, 'torn');
    clock.run(6 * SECOND);
    expect(host.player.linkState).toMatchObject({
      connected: false,
      error: { code: 'out-of-step' },
    });
  });

  test('cannot commit a second time, which would look like cheating', () => {
    const { host, guest, act, clock } = battle(false);
    host.forget(1, 'whole');
    clock.run(10);
    expect(act(host, { type: 'ready' })).toMatchObject({ code: 'move.catching-up' });
    clock.run(6 * SECOND);
    expect([host, guest].map((device) => viewOf(device).ending)).toEqual([undefined, undefined]);
    expect(act(host, { type: 'ready' })).toMatchObject({ code: 'move.catching-up' });
  });
});

describe('a full disk', () => {
  test('is not held against the opponent whose shot it keeps out', () => {
    const { host, guest, fire, act, clock } = battle();
    guest.disk.full = true;
    fire(host, 'A1');
    clock.run(305 * SECOND);
    expect(viewOf(guest).wait).toBeUndefined();
    guest.disk.full = false;
    expect(act(guest, { type: 'claim' })).toMatchObject({ code: 'move.early-claim' });
  });

  test('holds a rematch back until the record of the last match is saved', () => {
    const { host, guest, act, clock } = battle();
    host.recordsRefused = true;
    act(guest, { type: 'resign' });
    expect(act(host, { type: 'rematch' })).toMatchObject({ code: 'disk.full' });
    host.recordsRefused = false;
    clock.run(SECOND);
    expect([act(host, { type: 'rematch' }).ok, host.records.size]).toEqual([true, 1]);
  });

  test('refuses a shot with a message, and sends nothing', () => {
    const { host, guest, fire } = battle();
    host.disk.full = true;
    expect(fire(host, 'A1')).toMatchObject({ code: 'disk.full' });
    expect([viewOf(host).state, viewOf(guest).shots]).toEqual(['Attacking', []]);
  });

  test('holds their shot until there is room', () => {
    const { host, guest, fire, clock } = battle();
    guest.disk.full = true;
    fire(host, 'A1');
    expect([guest.player.storageError.code, viewOf(host).state]).toEqual([
      'disk.full',
      'AttackWait',
    ]);
    guest.disk.full = false;
    clock.run(SECOND);
    expect([guest.player.storageError, viewOf(host).state]).toEqual([undefined, 'Waiting']);
  });
});

describe('between matches', () => {
  test('a rematch needs both, keeps the score, and is opened by the guest with fresh fleets', () => {
    const { host, guest, act } = battle();
    expect(act(host, { type: 'rematch' }).ok).toBe(false);
    act(guest, { type: 'resign' });
    act(host, { type: 'rematch' });
    expect([host, guest].map((m) => viewOf(m).ending.rematch)).toEqual(['asked', 'offered']);

    const revealed = viewOf(host).fleet;
    act(guest, { type: 'rematch' });
    expect(viewOf(host)).toMatchObject({
      state: 'Setup',
      number: 2,
      score: { me: 1, opponent: 0 },
    });
    expect(viewOf(host).fleet).not.toEqual(revealed);
    for (const device of [host, guest]) act(device, { type: 'ready' });
    expect([viewOf(host).state, viewOf(guest).state]).toEqual(['Waiting', 'Attacking']);
  });

  test.each([
    ['leaves', ({ act, guest }) => act(guest, { type: 'leave' })],
    ['is killed', ({ guest }) => guest.crash(60 * SECOND)],
  ])('an offer goes away when its maker %s', (_, quit) => {
    const simulation = battle();
    simulation.act(simulation.guest, { type: 'resign' });
    simulation.act(simulation.guest, { type: 'rematch' });
    quit(simulation);
    simulation.clock.run(5 * SECOND);
    expect(viewOf(simulation.host).ending.rematch).toBe('unavailable');
  });

  test('leaving resigns, and the journal is needed until both reveals are through', () => {
    const { host, guest, act, network, clock } = battle();
    network.partition();
    act(guest, { type: 'leave' });
    expect(guest.player.live.isFinished).toBe(false);
    network.heal();
    clock.run(6 * SECOND);
    expect(viewOf(host).ending).toMatchObject({
      result: 'win',
      reason: 'resigned',
      opponentLeft: true,
    });
    expect([host.player.live.isFinished, guest.player.live.isFinished]).toEqual([true, true]);
  });
});

test('a guest stops redialing a host who has left for good', () => {
  const { host, guest, act, clock } = battle();
  act(host, { type: 'leave' });
  host.player.close();
  clock.run(SECOND);
  expect(guest.player.linkState.closed).toBe(true);
  expect(viewOf(guest).ending).toMatchObject({ result: 'win', verdict: 'verified' });
});

test('no View holds an enemy ship before it sinks or the match ends', () => {
  const { host, guest, fire, act } = battle();
  fire(host, 'A1');
  const { fleet, ...rest } = viewOf(host);
  expect(fleet).toHaveLength(5);
  expect(JSON.stringify(rest)).not.toContain('orientation');
  act(host, { type: 'resign' });
  expect(viewOf(host).ending.enemyFleet).toEqual(viewOf(guest).fleet);
});
