import { firingMap, hidingMap } from '../../../src/game/habits';
import { oddsOf } from '../../../src/game/odds/odds';
import { judgeShots, lessonsOf } from '../../../src/game/review/mistakes';
import { gradePlacement, scoreOf } from '../../../src/game/review/par';
import { rate, rateShot } from '../../../src/game/review/rating';
import { succeed } from '../../../src/game/result';
import { RULES } from '../../../src/game/rules';
import { answerShot, type Shot } from '../../../src/game/shots';
import { sum } from '../../../src/game/vector';
import type {
  HistoryView,
  MatchReview,
  PlayerShotsView,
  ReviewView,
} from '../../../src/machine/api/history-view';
import type { RetryView } from '../../../src/machine/api/retry-view';
import { meleeReview, validateMelee } from '../../../src/machine/history/melee-record';
import { totalsOf } from '../../../src/machine/history/totals';
import { winChancesOf } from '../../../src/machine/history/win-chances';
import { playedMelee } from '../../../test/support/played-melee';
import { at, fleetUnder } from './match';

const rules = RULES.classic;
const fleet = fleetUnder(rules);
const WON = { result: 'win', reason: 'sunk', verdict: 'verified', counts: true } as const;
const NOON = Date.UTC(2026, 5, 1, 12);

function ratedShots(name: string, cells: readonly string[]): PlayerShotsView {
  const shots: Shot[] = [];
  const steps = cells.map((cell) => {
    const odds = oddsOf({ rules, shots });
    const shot = answerShot(fleet, shots, at(cell));
    const rated = rateShot(shots, shot, odds);
    shots.push(shot);
    return { heat: odds.cells, rated };
  });
  const rated = steps.map((step) => step.rated);
  const heat = steps.map((step) => step.heat);
  const judged = judgeShots(rules, shots);
  const cost = sum(judged.map((shot) => shot.cost));
  const score = scoreOf({ par: 43.5, skillCost: cost, fired: shots.length, toFinish: 30 });
  return {
    ...{ name, shots, fleet, rated, heat, rating: rate(rated, true), judged },
    ...{ lessons: lessonsOf(judged), skillCost: score.skillCost },
    ...{
      score: shots.length > 0 ? score : undefined,
      fleetGrade: gradePlacement(rules, score.par),
    },
  };
}

const ADA = 'A1 E5 J10 J1 J2 F2 F3 F1 B4 B5 B6 B3'.split(' ');
const GRACE = 'C7 D2 D3 D4 D5 D1 G8 H3 H4 H2 A9 I6'.split(' ');

/** A review in which each side fired that many shots, rated by the real odds. */
export function review(shots = ADA.length): ReviewView<MatchReview> {
  const me = ratedShots('Ada', ADA.slice(0, shots));
  const opponent = ratedShots('Grace', GRACE.slice(0, shots));
  const game = {
    recordKind: 'match',
    id: '0',
    seat: 'host',
    opener: 'host',
    rules,
    endedAt: NOON,
    outcome: WON,
  } as const;
  const winChances = winChancesOf({ ...game, me, opponent });
  return { kind: 'review', from: 'history', exact: true, ...game, me, opponent, winChances };
}

/** A round of a race that Grace won. */
export function roundReview(): ReviewView {
  return {
    ...{ kind: 'review', recordKind: 'round', from: 'history', id: '0', exact: true },
    ...{ rules, endedAt: NOON, round: 3, misses: 40, me: ratedShots('Ada', ADA.slice(0, 3)) },
    outcome: { result: 'lose', reason: 'sunk', verdict: 'verified' },
    rivals: [{ name: 'Grace', shots: 40, hits: 17, sunk: 5 }],
  };
}

export function reviewOfMelee(): ReviewView {
  const record = validateMelee(playedMelee(['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']));
  if (!record.ok) throw new Error(record.code);
  return { kind: 'review', from: 'history', ...meleeReview(record.value, '0') };
}

export const RETRY: RetryView = {
  from: { side: 'me', step: 3 },
  attempt: 1,
  replayed: 3,
  original: { shots: 47, sankAll: true },
  standIn: true,
};

const LEVELS = {
  easy: { wins: 0, losses: 0, coachedWins: 0 },
  normal: { wins: 3200, losses: 1100, coachedWins: 0 },
  hard: { wins: 2000, losses: 3000, coachedWins: 12 },
  expert: { wins: 0, losses: 600, coachedWins: 0 },
};

/** One fleet six times over, and too few matches without the coach to tell. */
export const HABITS = succeed({
  hiding: hidingMap(
    rules,
    Array.from({ length: 6 }, () => fleet),
  ),
  firing: firingMap([[{ cell: at('E5'), result: 'miss' }]]),
});

export const LONG_HISTORY: HistoryView = {
  kind: 'history',
  records: Array.from({ length: 20 }, (_, index) => ({
    ...WON,
    kind: 'match',
    id: String(index),
    opponent: 'Grace',
    endedAt: NOON - index * 86_400_000,
    rules: 'classic',
    shots: 40 + index,
    coached: index === 1 ? 'host' : undefined,
  })),
  page: 0,
  pages: 500,
  totals: {
    games: 10_000,
    wins: 5200,
    losses: 4700,
    levels: LEVELS,
    meanShots: 48.25,
    trend: [56, 51, 52, 44],
  },
  skill: [14, 12, 10, 9, 11, 7, 4, 3].map((shotsLost, day) => ({
    endedAt: NOON + day * 86_400_000,
    shotsLost,
  })),
  unread: [],
  unreadCount: 0,
};

export const SHORT_HISTORY: HistoryView = {
  ...LONG_HISTORY,
  records: [
    ...LONG_HISTORY.records.slice(0, 1),
    { ...WON, kind: 'round', id: 'round', rivals: [], endedAt: NOON, shots: 44, seconds: 67 },
    {
      ...WON,
      kind: 'melee',
      id: 'melee',
      result: 'lose',
      rivals: ['Bo', 'Cy', 'Di'],
      endedAt: NOON,
      shots: 31,
      place: 2,
      points: 18,
    },
  ],
  pages: 1,
  totals: { ...totalsOf([]), games: 1, wins: 1 },
  skill: [],
};
