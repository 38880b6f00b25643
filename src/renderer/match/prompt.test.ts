import { assert, expect, it } from 'vitest';
import { parseFleet } from '../../game/fleet';
import { RULES } from '../../game/rules';
import { shipAt } from '../../game/ship';
import type { LoggedShot, MatchView } from '../../machine/view';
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
  link: { status: 'connected' },
};

const ship = shipAt(RULES.classic, 4, { cell: 40, orientation: 'h' });
const myHit: LoggedShot = { by: 'me', cell: 0, result: 'hit' };
const theirMiss: LoggedShot = { by: 'opponent', cell: 99, result: 'miss' };

it.each<[Partial<MatchView>, string, string]>([
  [{ state: 'Setup' }, 'To stations', '{opponent} is waiting for you.'],
  [{ state: 'Start' }, 'Stand by', 'Your fleet is in position.'],
  [{}, 'Your turn', 'You fire first.'],
  [{ state: 'Waiting' }, 'Their turn', '{opponent} fires first.'],
  [{ state: 'AttackWait', aimed: 16 }, 'Shot away', 'You fired at B7.'],
  [{ state: 'Waiting', shots: [theirMiss, myHit] }, 'Their turn', 'You hit at A1.'],
  [{ shots: [myHit, theirMiss] }, 'Your turn', 'You hit at A1. {opponent} missed at J10.'],
  [{ shots: [theirMiss, myHit] }, 'Your turn', 'You hit at A1.'],
  [{ shots: [{ ...myHit, by: 'opponent' }] }, 'Your turn', '{opponent} hit your Carrier at A1.'],
  [
    { state: 'Waiting', shots: [{ by: 'me', cell: 41, result: 'sunk', ship }] },
    'Their turn',
    'You sank their Destroyer at E2.',
  ],
  [
    { shots: [{ by: 'opponent', cell: 41, result: 'sunk', ship }] },
    'Your turn',
    '{opponent} sank your Destroyer at E2.',
  ],
  [{ shots: [myHit], link: { status: 'reconnecting' } }, 'Link lost', 'You hit at A1.'],
  [{ shots: [myHit], link: { status: 'closed' } }, 'Link closed', 'You hit at A1.'],
])('tells the news for %j', (change, headline, news) => {
  expect(promptOf({ ...match, ...change })).toMatchObject({ headline, news });
});
