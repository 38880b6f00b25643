import type { Cell } from '../../game/cell';
import type { Level } from '../../game/computer/levels';
import { asFittingFleet, drawFittingFleet } from '../../game/fitting-fleet';
import type { Fleet } from '../../game/fleet';
import { hasSunkAll, isOut, progressOf } from '../../game/race';
import { seededRandom } from '../../game/random';
import { fail, succeed, type Result } from '../../game/result';
import type { Rules } from '../../game/rules';
import { shipsLeft } from '../../game/shots';
import { otherSeat, type Seat } from '../../game/turn';
import type { MatchReview, PlayerShotsView, RoundReview } from '../api/history-view';
import type { RetryView, ReviewStep } from '../api/retry-view';

/** The level that takes a person's place. */
const LEVEL_FOR_A_PERSON: Level = 'normal';

export type RetryFacts = Pick<RetryView, 'replayed' | 'original' | 'standIn'>;

/** A match up to some shot. Whichever seat the player had, they are now the host. */
export interface MatchPosition {
  readonly rules: Rules;
  readonly level: Level;
  readonly opener: Seat;
  readonly fleets: Readonly<Record<Seat, Fleet>>;
  readonly shots: readonly { readonly by: Seat; readonly cell: Cell }[];
  readonly facts: RetryFacts;
}

/** A round of a race up to some shot. */
export interface RoundPosition {
  readonly name: string;
  readonly misses: number;
  readonly fleet: Fleet;
  readonly cells: readonly Cell[];
  readonly facts: RetryFacts;
}

/**
 * The fleet that a player was firing at, as long as it gives the first `count` answers. Failing that,
 * one that fits all the answers or, if a later one was a lie, those. It is the same at every try.
 */
function targetOf(rules: Rules, { shots, fleet = [] }: PlayerShotsView, count: number) {
  const soFar = { rules, shots: shots.slice(0, count) };
  const revealed = asFittingFleet(soFar, fleet);
  if (revealed) return { fleet: revealed, standIn: false };
  const random = seededRandom('retry', ...shots.map(({ cell }) => cell));
  const drawn = drawFittingFleet({ rules, shots }, random) ?? drawFittingFleet(soFar, random);
  return drawn && { fleet: drawn, standIn: true };
}

const originalOf = (rules: Rules, { shots }: PlayerShotsView): RetryFacts['original'] => ({
  shots: shots.length,
  sankAll: shipsLeft({ rules, shots }) === 0,
});

/** Both players' shots in the order of their firing, with `side` as the host. */
function shotsInOrder(review: MatchReview, side: ReviewStep['side']): MatchPosition['shots'] {
  const fired = { me: 0, opponent: 0 };
  return review.winChances.order.flatMap((shooter) => {
    const shot = review[shooter].shots[fired[shooter]++];
    return shot ? [{ by: shooter === side ? 'host' : 'guest', cell: shot.cell } as const] : [];
  });
}

/**
 * The player keeps their own side of their own match, and takes the side on show of anyone else's.
 * Where the last step leaves nothing to play, the position is that of the step before.
 */
export function matchPosition(review: MatchReview, from: ReviewStep): Result<MatchPosition> {
  const { rules, me, opponent } = review;
  const isOwn = review.id !== undefined && !review.twoPlayers;
  const side = isOwn ? 'me' : from.side;
  const shooters = side === 'me' ? { host: me, guest: opponent } : { host: opponent, guest: me };
  const seat = side === 'me' ? review.seat : otherSeat(review.seat);
  const opener = review.opener === seat ? 'host' : 'guest';

  const whole = shotsInOrder(review, side);
  const isOver = [me, opponent].some((player) => originalOf(rules, player).sankAll);
  const shown = from.side === side ? 'host' : 'guest';
  const steps = whole.flatMap(({ by }, index) => (by === shown ? [index] : []));
  const last = isOver ? (steps.at(-1) ?? 0) : whole.length;
  const shots = whole.slice(0, steps[from.step] ?? last);

  const replayed = shots.filter(({ by }) => by === 'host').length;
  const enemy = targetOf(rules, shooters.host, replayed);
  const own = targetOf(rules, shooters.guest, shots.length - replayed);
  if (!enemy || !own) return fail('retry.no-fleet-fits');
  const standIn = enemy.standIn || own.standIn;
  return succeed({
    rules,
    level: (side === 'me' ? review.level : undefined) ?? LEVEL_FOR_A_PERSON,
    opener,
    fleets: { host: own.fleet, guest: enemy.fleet },
    shots,
    facts: { replayed, original: originalOf(rules, shooters.host), standIn },
  });
}

export function roundPosition(review: RoundReview, { step }: ReviewStep): Result<RoundPosition> {
  const { rules, misses, me } = review;
  const progress = progressOf(me.shots, misses);
  const isOver = hasSunkAll(progress) || isOut(progress);
  const replayed = Math.min(step, me.shots.length - (isOver ? 1 : 0));
  const target = targetOf(rules, me, replayed);
  if (!target) return fail('retry.no-fleet-fits');
  return succeed({
    name: me.name,
    misses,
    fleet: target.fleet,
    cells: me.shots.slice(0, replayed).map(({ cell }) => cell),
    facts: { replayed, original: originalOf(rules, me), standIn: target.standIn },
  });
}
