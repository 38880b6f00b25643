import { expect, test } from 'vitest';
import { english } from '../../../test/support/english';
import { fireAt } from '../../../test/support/race';
import { simulatedRace, standingsOf } from '../../../test/simulation/race';
import { STRATEGIES } from '../../game/computer/strategy';
import { LINES_PER_MATCH } from '../session/chat-log';
import { raceAsComputer } from '../race/bot';

const COMPUTER = { strategy: STRATEGIES.easy, seed: '1', delayMs: 0, players: 1 };
/** What link.proto lets a link receive in this many seconds. */
const allowance = (seconds: number) => 400 + 20 * seconds;
const received = ({ entries }) => entries.filter(({ type }) => type === 'receive').length;

test('a last contender whose link keeps coming back does not hold the round open', () => {
  const { clock, waters, start, racers } = simulatedRace(['Ada', 'Bo'], 1);
  const [ada, bo] = racers;
  start();
  fireAt(ada, waters(1).water);
  for (let flap = 0; flap < 8; flap++) {
    bo.cut();
    bo.restore();
    clock.run(8000);
  }
  expect(ada.view().state).toBe('Over');
});

test('a racer whose disk fills in mid-shot goes on once it has room', () => {
  const { clock, waters, start, racers } = simulatedRace(['Ada', 'Bo']);
  const [ada, bo] = racers;
  start();
  fireAt(bo, waters(1).ships);
  bo.fillDisk();
  for (let line = 0; line < 80; line++) {
    ada.move({ type: 'say', text: 'Still there?' });
    clock.run(1000);
  }
  expect([bo.view().state, bo.storageError.code]).toEqual(['Firing', 'disk.full']);
  bo.fillDisk(false);
  clock.run(30_000);
  expect(bo.view().ending).toMatchObject({ result: 'win', verdict: 'verified' });
});

test('a racer who never acknowledges is kept only so much, and stops being the host', () => {
  const { clock, waters, rogue, join, referee } = simulatedRace([], 1, 20);
  const eve = rogue();
  for (let round = 1; round <= 80; round++) {
    eve.say({ type: 'start', round });
    clock.run(3100);
    eve.say({ type: 'fire', round, cell: waters(round).water[0] });
    clock.run(100);
  }
  expect(referee.racers.all[0].backlog).toBeLessThan(200);
  expect(join('Ada').view().mayStart).toBe(true);
});

test('a referee forgets what was acknowledged, but for the last few messages', () => {
  const { clock, rogue } = simulatedRace([]);
  const eve = rogue();
  for (let turn = 0; turn < 300; turn++) {
    eve.say({ type: 'allow', misses: 1 + (turn % 2) }, eve.heard().length);
    clock.run(250);
  }
  eve.greet(eve.heard().length - 5);
  expect(eve.errors).not.toContain('out-of-step');
  eve.greet(0);
  expect(eve.errors).toContain('out-of-step');
});

test('joining, talking and leaving in a loop cannot overrun the links of the others', () => {
  const { clock, rogue, racers } = simulatedRace(['Ada']);
  for (let visit = 0; visit < 100; visit++) {
    const eve = rogue();
    for (let line = 0; line < 10; line++) eve.say({ type: 'say', text: 'spam', to: 0 });
    eve.say({ type: 'leave' });
    clock.run(80);
  }
  expect(received(racers[0])).toBeLessThan(allowance(10));
  clock.run(500);
  expect(standingsOf(racers[0], 'name')).toEqual(['Ada']);
});

test('the shortest rounds, with everyone talking, stay within what a link takes', () => {
  const { clock, racers } = simulatedRace(['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'], 1, 20);
  for (const racer of racers) raceAsComputer(racer, clock, COMPUTER);
  for (let second = 0; second < 30; second++) {
    for (const racer of racers) racer.move({ type: 'say', text: 'Again' });
    clock.run(1000);
  }
  expect(racers[7].view().round).toBeGreaterThan(20);
  expect(received(racers[7])).toBeLessThan(allowance(30));
});

test('one who talks and talks does not use up the chat of the rest', () => {
  const { clock, rogue, racers } = simulatedRace(['Ada', 'Bo']);
  const [ada, bo] = racers;
  const eve = rogue();
  for (let line = 0; line < LINES_PER_MATCH; line++) {
    eve.say({ type: 'say', text: 'spam', to: 0 });
    clock.run(1000);
  }
  bo.move({ type: 'say', text: 'Shall we?' });
  clock.run(100);
  expect(ada.view().chat.lines.at(-1)).toMatchObject({ from: 'Bo', text: 'Shall we?' });
});

test('no racer is called Referee', () => {
  const { racers } = simulatedRace(['ｒeferee']);
  expect(standingsOf(racers[0], 'name')).toEqual(['ｒeferee 2']);
});

test('a computer asks again for a round that the returning host made it too late to start', () => {
  const { clock, rogue, join, referee } = simulatedRace([]);
  const eve = rogue();
  const bo = join('Bo');
  referee.racers.all[0].hangUp();
  bo.move({ type: 'say', text: 'Mine now' });
  clock.run(400);
  expect(bo.view().mayStart).toBe(true);
  clock.setTimeout(() => raceAsComputer(bo, clock, COMPUTER), 1);
  eve.greet();
  eve.say({ type: 'leave' });
  clock.run(5000);
  expect(bo.view().round).toBe(1);
});

test('a racer who has lost their seat can neither fire nor talk', () => {
  const { clock, start, racers, referee } = simulatedRace(['Ada', 'Bo']);
  const bo = racers[1];
  start();
  referee.racers.release(referee.racers.all[1]);
  clock.run(2000);
  expect(bo.view().link.status).toBe('closed');
  expect(bo.move({ type: 'fire', cell: 0 }).ok).toBe(false);
  expect(english(bo.move({ type: 'say', text: 'Hello?' }))).toMatch('was not sent');
});
