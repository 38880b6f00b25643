import { assert, expect, it } from 'vitest';
import { parseFleet } from '../../../game/fleet';
import { RULES } from '../../../game/rules';
import { shipAt } from '../../../game/ship';
import type { LoggedShot, MatchView } from '../../../machine/api/view';
import { toText } from '../../text/language';
import { promptOf } from './prompt';

const fleet = parseFleet(RULES.classic, 'A1h B1h C1h D1h E1h');
assert(fleet.ok);

const match: MatchView = {
  kind: 'match',
  state: 'Attacking',
  seat: 'host',
  rules: RULES.classic,
  number: 1,
  score: { me: 0, opponent: 0 },
  opponent: { name: 'Grace', computer: false, ready: true },
  fleet: fleet.value,
  shots: [],
  shotsLeft: 1,
  link: { status: 'connected' },
};

const ship = shipAt(RULES.classic, 4, { cell: 40, orientation: 'h' });
const myHit: LoggedShot = { by: 'me', cell: 0, result: 'hit' };
const theirMiss: LoggedShot = { by: 'opponent', cell: 99, result: 'miss' };

it.each<[Partial<MatchView>, string, string]>([
  [{ state: 'Setup' }, 'Get ready', 'Grace is waiting for you.'],
  [{ state: 'Start' }, 'Waiting', 'Your ships are hidden.'],
  [{}, 'Your turn', 'You fire first.'],
  [{ state: 'Waiting' }, 'Their turn', 'Grace fires first.'],
  [{ state: 'AttackWait', aimed: 16 }, 'Firing', 'You fired at B7.'],
  [{ state: 'Waiting', shots: [theirMiss, myHit] }, 'Their turn', 'You hit at A1.'],
  [{ shots: [myHit, theirMiss] }, 'Your turn', 'You hit at A1. Grace missed at J10.'],
  [{ shots: [theirMiss, myHit] }, 'Your turn', 'You hit at A1.'],
  [{ shots: [{ ...myHit, by: 'opponent' }] }, 'Your turn', 'Grace hit your Carrier at A1.'],
  [
    { state: 'Waiting', shots: [{ by: 'me', cell: 41, result: 'sunk', ship }] },
    'Their turn',
    'You sank their Destroyer at E2.',
  ],
  [
    { shots: [{ by: 'opponent', cell: 41, result: 'sunk', ship }] },
    'Your turn',
    'Grace sank your Destroyer at E2.',
  ],
  [{ shots: [myHit], link: { status: 'reconnecting' } }, 'Connection lost', 'You hit at A1.'],
  [{ shots: [myHit], link: { status: 'closed' } }, 'Disconnected', 'You hit at A1.'],
])('tells the news for %j', (change, headline, news) => {
  const prompt = promptOf({ ...match, ...change });
  expect([prompt.headline, prompt.news].map(toText)).toEqual([headline, news]);
});

const theirHit = (cell: number): LoggedShot => ({ by: 'opponent', cell, result: 'hit' });
const theirSinking = (cell: number): LoggedShot => ({ by: 'opponent', cell, result: 'sunk', ship });

it.each<[LoggedShot[], string]>([
  [
    [theirHit(5), myHit, theirHit(0), { ...theirMiss, cell: 98 }, theirSinking(41), theirMiss],
    'You hit at A1. Grace hit at A1; sank your Destroyer at E2; missed at J9 and J10.',
  ],
  [
    [myHit, ...[0, 1, 40].map(theirHit), ...[41, 32].map(theirSinking), theirMiss],
    'Grace hit at A1, A2 and E1; sank 2 ships at E2 and D3; missed at J10.',
  ],
  [[theirMiss, myHit, { ...myHit, cell: 1 }], 'You hit at A2.'],
])('tells every shot of the latest volley in %j', (shots, news) => {
  expect(toText(promptOf({ ...match, shots }).news)).toBe(news);
});

const { salvo, streak } = RULES;

it.each<[Partial<MatchView>, string]>([
  [{ rules: salvo, shotsLeft: 5 }, '5 shots left. Pick a cell.'],
  [{ rules: salvo, shots: [myHit] }, '1 shot left. Pick a cell.'],
  [{ rules: salvo, state: 'AttackWait', shotsLeft: 3 }, '2 shots left after this one.'],
  [{ rules: salvo, state: 'AttackWait' }, 'Hit or miss?'],
  [{ rules: salvo, state: 'Waiting', shotsLeft: 4 }, 'They have 4 shots left.'],
  [{ rules: streak, shots: [myHit] }, 'A hit earns another shot. Pick a cell.'],
  [{ rules: streak, shots: [theirMiss] }, 'Pick a cell in enemy waters, or type it.'],
  [{ rules: streak, state: 'Waiting', shots: [theirHit(0)] }, 'A hit earns them another shot.'],
  [{ state: 'Waiting', shots: [myHit] }, 'Waiting for their shot.'],
])('says how the turn goes on, case %#', (change, advice) => {
  expect(toText(promptOf({ ...match, ...change }).advice)).toBe(advice);
});
