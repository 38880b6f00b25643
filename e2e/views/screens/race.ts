import { progressOf } from '../../../src/game/race';
import { sentence } from '../../../src/game/sentence';
import type { RaceView, RacerView } from '../../../src/machine/api/race-view';
import { hunt, seededFleet } from './match';
import { invitation } from './menus';

const fleet = seededFleet('race');
const shots = hunt(fleet, 26, 'race');

const NAMES = ['Ada', 'Grace', 'W'.repeat(24), 'ليلى', 'Alan', 'Edsger', 'Barbara', 'Donald'];
const FATES: Partial<RacerView>[] = [
  progressOf(shots, 40),
  { hits: 15, sunk: 4 },
  { presence: 'away', part: 'out', missesLeft: 0 },
  {},
  { presence: 'left' },
  { part: 'out', missesLeft: 0 },
  {},
  { part: 'waiting', hits: 0 },
];

const racers = NAMES.map((name, index): RacerView => ({
  ...{ id: index + 1, name, me: index === 0, host: index === 0, presence: 'here', part: 'racing' },
  ...{ shots: 30, hits: 2 * index, sunk: index >> 1, missesLeft: 30 - index, total: 1 - 2 * index },
  ...{ wins: index === 1 ? 5 : 0, maySendAway: index > 0 && index !== 4 },
  ...FATES[index],
}));

const place = { match: 12, shots: shots.length };

/** Ada hosts a full race, and may fire. */
export const RACING: RaceView = {
  kind: 'race',
  state: 'Aiming',
  referee: 'here',
  round: 12,
  running: true,
  mayStart: false,
  misses: 40,
  reloadMs: 1000,
  racers,
  shots,
  missesLeft: progressOf(shots, 40).missesLeft,
  reloading: false,
  chat: {
    lines: [
      { ...place, id: 1, by: 'opponent', from: 'Grace', text: 'Good luck!' },
      { ...place, id: 2, by: 'opponent', from: 'Alan', to: 'Ada', text: 'Try the corners.' },
      { ...place, id: 3, by: 'me', from: 'Ada', to: NAMES[2], text: 'Are you there?' },
      { ...place, id: 4, by: 'me', bounced: sentence('bounce.other'), text: '' },
    ],
    hidden: 0,
    open: true,
  },
  link: { status: 'connected', safetyCode: '1234 5678 9012' },
  invitation: invitation(),
};

const BETWEEN = { running: false, mayStart: true };
const waiting = racers.map((racer) => ({ ...racer, part: 'waiting', presence: 'here' }) as const);
export const LOBBY: RaceView = {
  ...RACING,
  ...BETWEEN,
  state: 'Lobby',
  round: 0,
  racers: waiting,
  shots: [],
};

export const OVER: RaceView = {
  ...RACING,
  ...BETWEEN,
  state: 'Over',
  racers: racers.map((racer) => {
    if (racer.name === 'Grace') return { ...racer, part: 'won', hits: 17, sunk: 5, points: 1 };
    if (racer.part === 'waiting') return racer;
    return { ...racer, part: racer.part === 'out' ? 'out' : 'lost', points: -1 };
  }),
  ending: { result: 'lose', reason: 'sunk', verdict: 'verified', winner: 'Grace', fleet },
};

export const ALONE: RaceView = {
  ...LOBBY,
  referee: 'alone',
  racers: waiting.slice(0, 1),
  chat: undefined,
  invitation: undefined,
};

/** Ada races alone against a par, and against her best. */
export const TIMED: RaceView = {
  ...RACING,
  referee: 'alone',
  racers: racers.slice(0, 1),
  chat: undefined,
  invitation: undefined,
  link: { status: 'connected' },
  stopwatch: { startedAt: 0, seconds: 67 },
  solo: { par: 44, best: { shots: 41, seconds: 75 }, bestBefore: { shots: 41, seconds: 75 } },
};

export const NEW_BEST: RaceView = {
  ...TIMED,
  ...BETWEEN,
  state: 'Over',
  recorded: true,
  solo: { ...TIMED.solo, best: { shots: shots.length, seconds: 67 } },
  ending: { result: 'win', reason: 'sunk', verdict: 'verified', fleet },
};

/** On a server, with every other racer away. */
export const LAST_RACER: RaceView = {
  ...RACING,
  referee: 'server',
  racers: racers.map((racer) => (racer.me ? racer : { ...racer, presence: 'away' })),
};

export const CUT_OFF: RaceView = {
  ...RACING,
  referee: 'server',
  link: { status: 'reconnecting', error: sentence('outage.referee-silent') },
};

const shot = { number: 1, cell: 16 };
const cheat = {
  kind: 'false-miss',
  shot,
  text: sentence('cheat.shot.false-miss', { number: 1, cell: 'B7' }),
} as const;

export const CHEATED: RaceView = {
  ...OVER,
  ending: { result: 'none', reason: 'cheated', verdict: 'cheated', cheat, fleet },
};
