import type { Rules } from '../rules';
import type { Shot, ShotResult } from '../shots';
import { firstTurn, nextTurn, sunkSeat, type Seat, type Turn } from '../turn';
import { sum } from '../vector';
import { CALIBRATION } from './calibration';
import { forecastOf, huntOf, wasteOf, type Forecast } from './forecast';

type BySeat<Value> = Readonly<Record<Seat, Value>>;

/** One player's shots in a match, and what each cost. */
export interface Shooting {
  readonly shots: readonly Shot[];
  readonly costs: readonly number[];
}

/** A forecast is never sure enough to call a match that is still being played. */
const SUREST = 0.995;

/** How many of `some` things, spread evenly through `all`, are among the first `count`. */
const among = (count: number, some: number, all: number): number =>
  Math.floor((count * some) / all);

/** The answer to a hunt's nth shot from now, if its hits and sinkings are evenly spread. */
function answerAt({ ships, hits }: Forecast, misses: number, nth: number): ShotResult {
  const before = among(nth - 1, hits, hits + misses);
  if (among(nth, hits, hits + misses) === before) return 'miss';
  return among(before + 1, ships, hits) > among(before, ships, hits) ? 'sunk' : 'hit';
}

/** It plays by the rules' own turns, so it knows of no rule set. */
function hostWins(rules: Rules, from: Turn, hunts: BySeat<Forecast>, misses: BySeat<number>) {
  const fired = { host: 0, guest: 0 };
  let turn = from;
  while (turn.afloat.host > 0 && turn.afloat.guest > 0) {
    const { by } = turn;
    turn = nextTurn(rules, turn, answerAt(hunts[by], misses[by], ++fired[by]));
  }
  return turn.afloat.guest === 0;
}

/** The more that the host misses, the more the guest has to, so one pass over both counts will do. */
function hostChance(rules: Rules, turn: Turn, hunts: BySeat<Forecast>): number {
  const sunk = sunkSeat(turn);
  if (sunk) return Number(sunk === 'guest');
  const theirs = hunts.guest.misses;
  let [guest, slowEnough, chance] = [0, sum(theirs), 0];
  for (const [host, likelihood] of hunts.host.misses.entries()) {
    while (guest < theirs.length && !hostWins(rules, turn, hunts, { host, guest })) {
      slowEnough -= theirs[guest++] ?? 0;
    }
    chance += likelihood * slowEnough;
  }
  return Math.min(SUREST, Math.max(1 - SUREST, chance));
}

/** Raises a chance's odds to a power, which leaves 0, a half and 1 where they are. */
export const sharpen = (chance: number, power: number): number =>
  chance ** power / (chance ** power + (1 - chance) ** power);

/** A moment of a match: whose turn it is, and how many shots each player has fired. */
export interface Position {
  readonly turn: Turn;
  readonly fired: BySeat<number>;
}

/** The position before each shot, and after the last. */
export function positionsOf(rules: Rules, opener: Seat, players: BySeat<Shooting>): Position[] {
  const positions: Position[] = [];
  for (let turn = firstTurn(rules, opener), fired = { host: 0, guest: 0 }; ;) {
    positions.push({ turn, fired });
    const shot = players[turn.by].shots[fired[turn.by]];
    if (!shot || sunkSeat(turn)) return positions;
    fired = { ...fired, [turn.by]: fired[turn.by] + 1 };
    turn = nextTurn(rules, turn, shot.result);
  }
}

/**
 * The host's chance of winning, going by the answers so far and by how well each player aimed over
 * the whole match. Neither fleet is needed.
 */
export function winChance(
  rules: Rules,
  players: BySeat<Shooting>,
  { turn, fired }: Position,
): number {
  const forecast = (seat: Seat): Forecast => {
    const { shots, costs } = players[seat];
    return forecastOf(rules, huntOf({ rules, shots: shots.slice(0, fired[seat]) }), wasteOf(costs));
  };
  const chance = hostChance(rules, turn, { host: forecast('host'), guest: forecast('guest') });
  return sharpen(chance, CALIBRATION.confidence[rules.name]);
}
