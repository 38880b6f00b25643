import type { RaceView, RacerView } from '../../src/machine/api/race-view';

const NAMES = ['Ada', 'Grace', '{host}'];

/** Ada is the player, and Grace the host. */
export const racersWith = (...changes: Partial<RacerView>[]): RacerView[] =>
  changes.map((change, id) => ({
    ...{ id, name: NAMES[id], me: id === 0, host: id === 1, presence: 'here', part: 'racing' },
    ...{ shots: 0, hits: 0, sunk: 0, missesLeft: 40, total: 0, ...change },
  }));

export const raceIn = (state: RaceView['state'], change: Partial<RaceView> = {}): RaceView => ({
  kind: 'race',
  state,
  referee: 'player',
  round: state === 'Lobby' ? 0 : 1,
  running: state !== 'Lobby' && state !== 'Over',
  mayStart: false,
  misses: 40,
  reloadMs: 1000,
  racers: racersWith({}, {}),
  shots: [],
  missesLeft: 40,
  reloading: false,
  chat: { lines: [], hidden: 0, open: true },
  link: { status: 'connected' },
  ...change,
});

export const MISS = { cell: 16, result: 'miss' } as const;
export const LOST = {
  result: 'lose',
  reason: 'sunk',
  verdict: 'verified',
  winner: 'Grace',
} as const;
