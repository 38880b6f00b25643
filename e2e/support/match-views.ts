import { aimEasy, aimNormal } from '../../src/game/computer/hunt';
import { randomFleet } from '../../src/game/fleet';
import { oddsOf } from '../../src/game/odds/odds';
import { seededRandom } from '../../src/game/random';
import { rate, rateShot } from '../../src/game/review';
import { RULES } from '../../src/game/rules';
import { answerShot, sunkShips, type Shot } from '../../src/game/waters';
import type { HistoryView, ReviewView, PlayerShotsView } from '../../src/machine/api/history-view';
import type { MatchView } from '../../src/machine/api/view';

const rules = RULES.classic;
const WON = { result: 'win', reason: 'sunk', verdict: 'verified', counts: true } as const;
const NOON = Date.UTC(2026, 5, 1, 12);

function shooting(name: string, aim: typeof aimEasy, most: number): PlayerShotsView {
  const random = seededRandom('staged', name);
  const fleet = randomFleet(rules, random);
  const shots: Shot[] = [];
  while (shots.length < most && sunkShips(shots).length < fleet.length) {
    shots.push(answerShot(fleet, shots, aim({ rules, shots }, random)));
  }
  const steps = shots.map((shot, index) => {
    const earlier = shots.slice(0, index);
    const odds = oddsOf({ rules, shots: earlier });
    return { heat: odds.cells, rated: rateShot(earlier, shot, odds) };
  });
  const rated = steps.map((step) => step.rated);
  const heat = steps.map((step) => step.heat);
  return { name, shots, fleet, rated, heat, rating: rate(rated, true), expertShots: 43.5 };
}

/** A review in which each side fired at most `shots` times. */
export function stagedReview(shots: number): ReviewView {
  const me = shooting('Ada', aimNormal, shots);
  const opponent = shooting('Grace', aimEasy, me.shots.length);
  const game = { id: '0', seat: 'host', rules, endedAt: NOON, outcome: WON } as const;
  return { kind: 'review', from: 'history', exact: true, ...game, me, opponent };
}

export const STAGED_HISTORY: HistoryView = {
  kind: 'history',
  records: Array.from({ length: 20 }, (_, index) => ({
    ...WON,
    id: String(index),
    opponent: 'Grace',
    endedAt: NOON - index * 86_400_000,
    rules: 'classic',
    shots: 40 + index,
  })),
  page: 0,
  pages: 500,
  totals: { games: 10_000, wins: 5200, losses: 4700, meanShots: 48.25, trend: [56, 51, 52, 44] },
  unread: [],
  unreadCount: 0,
};

/** A battle in which each side has fired `shots` times, and it is the player's turn. */
export function stagedBattle(shots: number): MatchView {
  const [me, opponent] = [shooting('Ada', aimNormal, shots), shooting('Grace', aimNormal, shots)];
  return {
    kind: 'match',
    state: 'Attacking',
    seat: 'guest',
    rules,
    number: 1,
    score: { me: 0, opponent: 0 },
    opponent: { name: 'Grace', computer: false, ready: true },
    fleet: opponent.fleet as MatchView['fleet'],
    shots: me.shots.flatMap((shot, index) => [
      { ...shot, by: 'me' as const },
      ...opponent.shots
        .slice(index, index + 1)
        .map((reply) => ({ ...reply, by: 'opponent' as const })),
    ]),
    shotsLeft: 1,
    chat: {
      lines: [{ id: 1, by: 'opponent', text: 'Good luck!', match: 1, shots }],
      hidden: 0,
      open: true,
    },
    link: { status: 'connected', safetyCode: '1234 5678 9012' },
  };
}
