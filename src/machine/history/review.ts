import { STRATEGIES, sinkFleet } from '../../game/computer/strategy';
import { checkFleet, formatFleet } from '../../game/fleet';
import { canCount } from '../../game/odds/exact';
import { oddsOf } from '../../game/odds/odds';
import { seaOf } from '../../game/odds/sea';
import { seededRandom } from '../../game/random';
import { rate, rateShot } from '../../game/review';
import type { Rules } from '../../game/rules';
import { answersTo, shotOf, type Side } from '../../game/transcript';
import { otherSeat, type Seat } from '../../game/turn';
import { sum } from '../../game/vector';
import type { ReviewView, PlayerShotsView } from '../api/history-view';
import { revealedShips } from '../match/to-view';
import type { ValidRecord } from './validate-record';

const EXPERT_RUNS = 20;

export type Review = Omit<ReviewView, 'kind' | 'from'>;

/** Seeded by the fleet, so that every review of a game gives the same figure. */
function expertShotsAt(rules: Rules, { reveal }: Side): number | undefined {
  const fleet = reveal && checkFleet(rules, reveal.ships);
  if (!fleet?.ok) return undefined;
  const runs = Array.from({ length: EXPERT_RUNS }, (_, run) => {
    const random = seededRandom('review', formatFleet(fleet.value), run);
    return sinkFleet(STRATEGIES.expert.aim, rules, fleet.value, random).length;
  });
  return sum(runs) / EXPERT_RUNS;
}

const isExact = (rules: Rules): boolean => canCount(seaOf({ rules, shots: [] }));

function unrated({ names, transcript }: ValidRecord, shooter: Seat): PlayerShotsView {
  const { rules } = transcript;
  return {
    name: names[shooter],
    shots: answersTo(transcript, shooter).map((answer) => shotOf(rules, answer)),
    fleet: revealedShips(rules, transcript[otherSeat(shooter)]),
    rated: [],
    heat: [],
  };
}

function* rateShooting(
  rules: Rules,
  start: PlayerShotsView,
  target: Side,
): Generator<PlayerShotsView> {
  let { rated, heat } = start;
  for (const [index, shot] of start.shots.entries()) {
    const earlier = start.shots.slice(0, index);
    const odds = oddsOf({ rules, shots: earlier });
    rated = [...rated, rateShot(earlier, shot, odds)];
    heat = [...heat, odds.cells.map((chance) => Math.round(chance * 1000) / 1000)];
    yield { ...start, rated, heat };
  }
  const rating = rate(rated, isExact(rules));
  yield { ...start, rated, heat, rating, expertShots: expertShotsAt(rules, target) };
}

/** Ever fuller reviews: the bare game first, then one more shot rated each time, `me` first. */
export function* reviewSteps(record: ValidRecord, id?: string): Generator<Review> {
  const { seat, endedAt, outcome, transcript } = record;
  const { rules } = transcript;
  const shooters = { me: seat, opponent: otherSeat(seat) };
  let review: Review = {
    id,
    seat,
    rules,
    endedAt,
    outcome,
    exact: isExact(rules),
    me: unrated(record, shooters.me),
    opponent: unrated(record, shooters.opponent),
  };
  yield review;

  for (const player of ['me', 'opponent'] as const) {
    const target = transcript[otherSeat(shooters[player])];
    for (const shooting of rateShooting(rules, review[player], target)) {
      review = { ...review, [player]: shooting };
      yield review;
    }
  }
}
