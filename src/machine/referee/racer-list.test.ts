import { describe, expect, test } from 'vitest';
import { english } from '../../../test/support/english';
import { fireAt } from '../../../test/support/race';
import { simulatedRace, standingsOf } from '../../../test/simulation/race';
import { racerHello } from '../protocol/race-handshake';

const SENT_AWAY = { status: 'closed', error: 'The host sent you away from this game.' };
const scores = (racer) => standingsOf(racer, 'name', 'wins', 'total');

/** Ada hosts, and Bo has won the first round. */
function afterBoHasWon() {
  const race = simulatedRace(['Ada']);
  const bo = race.joinFrom(1, 'Bo');
  race.start();
  fireAt(bo, race.waters(1).ships);
  race.clock.run(20_000);
  return { ...race, ada: race.racers[0], bo };
}

describe('a racer who joins again', () => {
  test.each([
    ['left', (bo) => bo.move({ type: 'leave' })],
    ['lost their saved seat', (bo) => bo.cut()],
  ])('has their name and score back, after they %s', (_how, go) => {
    const { clock, joinFrom, ada, bo } = afterBoHasWon();
    go(bo);
    clock.run(500);
    joinFrom(1, 'Bo');
    expect(scores(ada)).toEqual(['Ada 0 -1', 'Bo 1 1']);
  });

  test('finds that nobody could take them by using the name, even rounds later', () => {
    const { clock, join, joinFrom, start, ada, bo } = afterBoHasWon();
    bo.move({ type: 'leave' });
    clock.run(500);
    start();
    joinFrom(2, 'Bo');
    join('bo');
    joinFrom(1, 'Bo');
    expect(scores(ada)).toEqual(['Ada 0 -1', 'Bo 2 0 0', 'bo 3 0 0', 'Bo 1 1']);
  });

  test('has them back after their seat went to a newcomer', () => {
    const { clock, join, joinFrom, ada, bo } = afterBoHasWon();
    bo.cut();
    clock.run(60_000);
    const newcomers = Array.from({ length: 7 }, () => join('Cy'));
    expect(joinFrom(1, 'Bo').linkState.error.code).toBe('full');
    newcomers[0].move({ type: 'leave' });
    joinFrom(1, 'Bo');
    expect(scores(ada).at(-1)).toBe('Bo 1 1');
  });

  test('still loses the round that they left, and may take a new name', () => {
    const { clock, joinFrom, start, waters, ada, bo } = afterBoHasWon();
    start();
    bo.move({ type: 'leave' });
    expect(joinFrom(1, 'Bosun').view().state).toBe('Lobby');
    fireAt(ada, waters(2).ships);
    clock.run(20_000);
    expect(scores(ada)).toEqual(['Ada 1 0', 'Bosun 1 0']);
  });

  test('from a copy of their profile does not unseat one who is still here', () => {
    const { joinFrom, ada } = afterBoHasWon();
    joinFrom(1, 'Bo');
    expect(scores(ada)).toEqual(['Ada 0 -1', 'Bo 1 1', 'Bo 2 0 0']);
  });

  test('shows each referee a different key', () => {
    const { seating } = afterBoHasWon().bo;
    const keyFor = (fingerprint) => racerHello({ ...seating, fingerprint }, 0).returnKey;
    expect(new Set([keyFor('aa'), keyFor('bb'), seating.profileSecret]).size).toBe(3);
  });
});

describe('a racer who is sent away', () => {
  test('is told, is struck off, and cannot come back under another name', () => {
    const { clock, joinFrom, ada, bo } = afterBoHasWon();
    ada.move({ type: 'send-racer-away', id: 2 });
    clock.run(500);
    expect([english(bo.view().link), bo.live.isFinished]).toEqual([SENT_AWAY, true]);
    expect(joinFrom(1, 'Not Bo').linkState.error.code).toBe('sent-away');
    expect(scores(ada)).toEqual(['Ada 0 -1']);
  });

  test('while away is told on coming back, and the round does not wait for them', () => {
    const { clock, start, waters, racers } = simulatedRace(['Ada', 'Bo'], 1);
    const [ada, bo] = racers;
    start();
    bo.cut();
    fireAt(ada, waters(1).water);
    ada.move({ type: 'send-racer-away', id: 2 });
    clock.run(500);
    expect(ada.view().state).toBe('Over');
    bo.restore();
    clock.run(5000);
    expect(english(bo.view().link)).toEqual(SENT_AWAY);
  });

  test('must have come after the host, and only the host may ask', () => {
    const { clock, join, rogue, racers } = simulatedRace(['Ada']);
    const [ada, eve, cy] = [racers[0], rogue('Eve'), join('Cy')];
    expect(standingsOf(ada, 'maySendAway')).toEqual(['false', 'true', 'true']);
    expect(cy.move({ type: 'send-racer-away', id: 2 }).ok).toBe(false);
    eve.say({ type: 'send-away', id: 3 });
    clock.run(500);
    ada.cut();
    for (const id of [0, 1, 2, 99]) eve.say({ type: 'send-away', id });
    clock.run(500);
    expect(standingsOf(cy, 'name', 'host')).toEqual(['Ada false', 'Eve true', 'Cy false']);
  });
});
