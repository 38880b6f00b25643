import { describe, expect, test } from 'vitest';
import { english } from '../../../test/support/english';
import { fireAt } from '../../../test/support/race';
import { expectCrashingRacersToAgree } from '../../../test/simulation/crashing-racers';
import { simulatedRace, standingsOf } from '../../../test/simulation/race';

describe('a round', () => {
  test('counts down from three, and takes no shot before it has', () => {
    const {
      clock,
      racers: [ada],
    } = simulatedRace(['Ada']);
    const counted = new Set();
    ada.subscribe(() => counted.add(ada.view().countdown));
    ada.move({ type: 'start-round' });
    clock.run(2900);
    expect(ada.move({ type: 'fire', cell: 0 }).ok).toBe(false);
    clock.run(200);
    expect([...counted].filter(Boolean)).toEqual([3, 2, 1]);
    expect(ada.view().state).toBe('Aiming');
  });

  test('is won by the first to sink the fleet, and totals go below zero', () => {
    const {
      clock,
      waters,
      start,
      racers: [ada, bo],
    } = simulatedRace(['Ada', 'Bo']);
    for (const round of [1, 2]) {
      start();
      const { ships, water, fleet } = waters(round);
      fireAt(ada, [water[0], ...ships.slice(0, -1)]);
      fireAt(bo, ships);
      clock.run(20_000);
      expect(bo.view().ending).toEqual({
        result: 'win',
        reason: 'sunk',
        verdict: 'verified',
        winner: 'Bo',
        fleet,
      });
      expect(ada.view().ending).toMatchObject({
        result: 'lose',
        verdict: 'verified',
        winner: 'Bo',
        fleet,
      });
    }
    expect(standingsOf(ada, 'name', 'part', 'points', 'total', 'wins')).toEqual([
      'Ada lost -1 -2 0',
      'Bo won 1 2 2',
    ]);
  });

  test('puts a racer out at the last allowed miss, and has no winner once all are', () => {
    const {
      clock,
      waters,
      start,
      racers: [ada, bo],
    } = simulatedRace(['Ada', 'Bo']);
    expect(bo.move({ type: 'allow-misses', misses: 9 }).ok).toBe(false);
    ada.move({ type: 'allow-misses', misses: 2 });
    clock.run(500);
    expect(bo.view().misses).toBe(2);
    start();
    const { ships, water } = waters(1);
    fireAt(ada, [water[0], ships[0], water[1], ships[1]]);
    clock.run(5000);
    expect(ada.view()).toMatchObject({ state: 'Out', missesLeft: 0, shots: { length: 3 } });
    expect(standingsOf(bo, 'part', 'shots', 'hits', 'missesLeft')).toEqual([
      'out 3 1 0',
      'racing 0 0 2',
    ]);
    fireAt(bo, water);
    clock.run(5000);
    expect(ada.view().ending).toMatchObject({ result: 'lose', reason: 'out', winner: undefined });
    expect(standingsOf(bo, 'total')).toEqual(['-1', '-1']);
  });

  test('refuses a cell that was fired at, and a shot during the reload', () => {
    const {
      clock,
      start,
      racers: [ada],
    } = simulatedRace(['Ada']);
    start();
    ada.move({ type: 'fire', cell: 16 });
    clock.run(900);
    expect([ada.view().reloading, ada.move({ type: 'fire', cell: 17 }).ok]).toEqual([true, false]);
    clock.run(100);
    expect(english(ada.move({ type: 'fire', cell: 16 }))).toMatch('already fired at B7');
    expect(ada.move({ type: 'fire', cell: 17 }).ok).toBe(true);
  });
});

describe('a racer that ignores the rules', () => {
  test('gets one answer a second however fast it fires, and none for a stale or repeated shot', () => {
    const { clock, start, rogue } = simulatedRace(['Ada']);
    const eve = rogue();
    start();
    eve.say({ type: 'fire', round: 2, cell: 99 });
    for (let tick = 0; tick < 95; tick++) {
      for (const cell of [0, tick]) eve.say({ type: 'fire', round: 1, cell });
      clock.run(50);
    }
    const cells = eve.heard('answer').map(({ answer }) => answer.cell);
    expect([cells.length, new Set(cells).size, cells.includes(99)]).toEqual([5, 5, false]);
  });

  test('cannot start a round, set its misses or pose as the referee', () => {
    const {
      clock,
      rogue,
      racers: [ada],
    } = simulatedRace(['Ada']);
    const eve = rogue();
    eve.say({ type: 'start', round: 1 });
    eve.say({ type: 'allow', misses: 1 });
    eve.say({ type: 'line', from: 'Ada', text: 'I resign', whispered: false });
    clock.run(5000);
    expect(ada.view()).toMatchObject({ state: 'Lobby', round: 0, misses: 40, chat: { lines: [] } });
  });

  test('cannot flood the others with chat, and is told so', () => {
    const {
      clock,
      rogue,
      racers: [ada],
    } = simulatedRace(['Ada']);
    const eve = rogue();
    for (let line = 0; line < 30; line++) eve.say({ type: 'say', text: 'spam', to: 0 });
    clock.run(500);
    expect([ada.view().chat.lines.length, eve.heard('bounce').length]).toEqual([10, 20]);
  });
});

describe('coming and going', () => {
  test('a late arrival watches, scores nothing, and is in the next round', () => {
    const {
      clock,
      waters,
      start,
      join,
      racers: [ada],
    } = simulatedRace(['Ada']);
    start();
    const bo = join('Bo');
    fireAt(ada, waters(1).ships);
    clock.run(2500);
    expect(bo.view()).toMatchObject({
      state: 'Lobby',
      running: true,
      racers: [{ hits: 3 }, { part: 'waiting' }],
    });
    clock.run(20_000);
    expect(standingsOf(bo, 'total')).toEqual(['1', '0']);
    start();
    expect(bo.view().state).toBe('Aiming');
  });

  test('the last contender leaving ends the round, and the next in line becomes the host', () => {
    const {
      clock,
      waters,
      start,
      racers: [ada, bo],
    } = simulatedRace(['Ada', 'Bo'], 1);
    start();
    fireAt(bo, waters(1).water);
    ada.move({ type: 'leave' });
    clock.run(500);
    expect(bo.view()).toMatchObject({ state: 'Over', mayStart: true });
    expect(standingsOf(bo, 'presence', 'total')).toEqual(['left -1', 'here -1']);
    start(bo);
    expect(standingsOf(bo, 'name')).toEqual(['Bo']);
  });

  test.each([
    ['away', 11_000],
    ['idle', 61_000],
  ])('a last contender who is %s keeps the others for %i ms', (how, patience) => {
    const {
      clock,
      waters,
      start,
      racers: [ada, bo],
    } = simulatedRace(['Ada', 'Bo'], 1);
    start();
    if (how === 'away') bo.cut();
    fireAt(ada, waters(1).water);
    clock.run(patience - 100);
    expect(ada.view().state).toBe('Out');
    clock.run(200);
    expect(ada.view().state).toBe('Over');
  });

  test('a racer alone may think for as long as they like', () => {
    const {
      clock,
      start,
      racers: [ada],
    } = simulatedRace(['Ada']);
    start();
    clock.run(3_600_000);
    expect(ada.view().state).toBe('Aiming');
  });

  test('a racer who missed a whole round learns how theirs ended, and waits for the next', () => {
    const {
      clock,
      waters,
      start,
      racers: [ada, bo],
    } = simulatedRace(['Ada', 'Bo']);
    start();
    bo.cut();
    bo.move({ type: 'fire', cell: 0 });
    fireAt(ada, waters(1).ships);
    clock.run(20_000);
    start();
    const seen = [];
    bo.subscribe(() => seen.push(bo.view().ending?.winner));
    bo.restore();
    clock.run(1000);
    expect(seen).toContain('Ada');
    expect(bo.view()).toMatchObject({ state: 'Lobby', round: 2, shots: [] });
    expect(standingsOf(ada, 'part', 'shots', 'total')).toEqual(['racing 0 1', 'waiting 0 -1']);
  });

  test('a ninth is refused, until someone has been away for a minute', () => {
    const { clock, join, racers } = simulatedRace(Array(8).fill('Ada:'));
    expect(standingsOf(racers[0], 'name').slice(0, 3)).toEqual(['Ada', 'Ada 2', 'Ada 3']);
    racers[3].cut();
    expect(join('Bo').linkState.error.code).toBe('full');
    clock.run(60_000);
    expect(join('Bo').view().racers).toHaveLength(8);
    racers[3].restore();
    clock.run(1000);
    expect(english(racers[3].view().link)).toMatchObject({
      status: 'closed',
      error: expect.stringContaining('no longer has your seat'),
    });
  });
});

test.each([0, 1, 2, 3])(
  'racers who drop and crash at random agree with the referee (seed %i)',
  (seed) => expectCrashingRacersToAgree(seed),
);
