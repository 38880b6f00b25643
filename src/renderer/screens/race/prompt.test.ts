import { expect, it } from 'vitest';
import { LOST, MISS, raceIn, racersWith } from '../../../../test/support/race-views';
import { sentence } from '../../../game/sentence';
import { toText } from '../../text/language';
import { promptOf } from './prompt';

const SUNK = { cell: 1, result: 'sunk', ship: { name: 'Destroyer' } };
const GONE = { status: 'closed', error: sentence('outage.referee-gone') };
const over = (ending, change) => raceIn('Over', { ending: { ...LOST, ...ending }, ...change });

it.each([
  [raceIn('Lobby'), 'Waiting: 2 racers are here. Grace starts the race.'],
  [
    raceIn('Lobby', { mayStart: true, racers: racersWith({}, { presence: 'away' }) }),
    'Get ready: Nobody else is here yet. Press Start when ready.',
  ],
  [raceIn('Lobby', { round: 2, running: true }), 'Waiting: Round 2 is on. You are in the next'],
  [raceIn('Countdown', { countdown: 2 }), 'Get ready: Round 1 starts in 2.'],
  [raceIn('Aiming', { shots: [SUNK] }), 'Fire at will: You sank the Destroyer at A2. Pick'],
  [raceIn('Aiming', { shots: [MISS], reloading: true }), 'Reloading: You missed at B7. Line up'],
  [raceIn('Firing', { aimed: 0 }), 'Firing: You fired at A1.'],
  [raceIn('Out', { shots: [MISS] }), 'Out: You missed at B7. That was your last miss.'],
  [over({ result: 'win' }, { shots: [MISS, SUNK] }), 'Victory: You sank the fleet in 2 shots.'],
  [over({ winner: '{host}' }), 'Defeat: {host} sank the fleet first. Grace starts the next round.'],
  [over({ reason: 'out' }, { mayStart: true }), 'No winner: Everyone is out. Another round?'],
  [over({ reason: 'out' }, { referee: 'alone' }), 'Defeat: You ran out of misses.'],
  [
    over({ reason: 'out' }, { racers: racersWith({ part: 'out' }, { part: 'lost' }) }),
    'No winner: The referee stopped waiting for a shot.',
  ],
  [over({ result: 'none', reason: 'cheated' }), 'No result: The referee was caught cheating.'],
  [
    raceIn('Aiming', { link: GONE }),
    'Race over: The referee has gone, or no longer has your seat.',
  ],
  [
    over({}, { link: GONE }),
    'Defeat: Grace sank the fleet first. The referee has gone, or no longer has your seat.',
  ],
])('prompt %#', (race, words) => {
  const { headline, news, advice } = promptOf(race);
  expect(`${toText(headline)}: ${toText(news)} ${toText(advice)}`).toContain(words);
});
