import { LEVELS, type Level } from '../../src/game/computer/levels';
import { judgeShots } from '../../src/game/review/mistakes';
import { positionsOf, winChance, type Shooting } from '../../src/game/review/win-chance';
import { pick, seededRandom, type Random } from '../../src/game/random';
import type { Rules } from '../../src/game/rules';
import type { Shot } from '../../src/game/shots';
import { sunkSeat } from '../../src/game/turn';
import { huntsBy } from './players';

export type Hunts = Readonly<Record<Level, readonly Shooting[]>>;

export function judgedHunts(rules: Rules, games: number, label: string): Hunts {
  const judge = (shots: Shot[]): Shooting => ({
    shots,
    costs: judgeShots(rules, shots).map(({ cost }) => cost),
  });
  const entries = LEVELS.map((level) => [level, huntsBy(level, rules, games, label).map(judge)]);
  return Object.fromEntries(entries) as Hunts;
}

/** The chance that a review gives one player in one position, and whether they went on to win. */
export interface Call {
  readonly chance: number;
  readonly won: number;
}

const POSITIONS_A_MATCH = 3;

/** Neither hunt affects the other, so any two make a match, which ends when the first one does. */
function callsBetween(rules: Rules, host: Shooting, guest: Shooting, random: Random): Call[] {
  const positions = positionsOf(rules, 'host', { host, guest });
  const end = positions.pop();
  const won = Number(end && sunkSeat(end.turn) === 'guest');
  const players = {
    host: { ...host, costs: host.costs.slice(0, end?.fired.host) },
    guest: { ...guest, costs: guest.costs.slice(0, end?.fired.guest) },
  };
  return Array.from({ length: POSITIONS_A_MATCH }).flatMap(() => {
    const chance = winChance(rules, players, pick(positions, random));
    return [
      { chance, won },
      { chance: 1 - chance, won: 1 - won },
    ];
  });
}

/** Both players' calls, in matches between levels drawn at random. */
export function callsIn(rules: Rules, hunts: Hunts, matches: number): Call[] {
  const random = seededRandom('matches', rules.name);
  const draw = (): Shooting => pick(hunts[pick(LEVELS, random)], random);
  return Array.from({ length: matches }).flatMap(() => callsBetween(rules, draw(), draw(), random));
}
