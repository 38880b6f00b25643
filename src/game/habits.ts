import { CELLS, SIZE, columnOf, rowOf, type Cell } from './cell';
import { randomFleet } from './fleet';
import { seededRandom } from './random';
import type { Rules } from './rules';
import { cellsOf, gap, type Hull } from './ship';
import { sunkShips, type Shot } from './shots';
import { sum } from './vector';

/** Habits are looked for in this many of the latest games, so that a cure soon shows. */
export const HABIT_GAMES = 20;
/** With fewer games, even a habit that never lapses could be chance. */
export const FEWEST_GAMES = 5;
/** How many shots of each game are on the map. */
export const OPENING_SHOTS = 5;

/** How rarely chance may give as many games with a trait. With seven traits, 1 in 50 players at worst. */
const SIGNIFICANCE = 0.0028;
/** A fleet has a trait if it has more of it than all but about this share of random fleets. */
const UNUSUAL = 0.15;
const RANDOM_FLEETS = 2000;
/** Chance never repeats a fleet, but twice is not yet a habit. */
const SAME_FLEET_GAMES = 3;

type Region = 'border' | 'middle' | 'top' | 'bottom' | 'left' | 'right';

export interface Habit<Kind> {
  readonly kind: Kind;
  /** How many of the games show it. */
  readonly games: number;
}

export interface HabitMap<Kind> {
  readonly games: number;
  /** For each cell, in how many of the games it was used. */
  readonly counts: readonly number[];
  /** The plainest of those that stand out from chance. */
  readonly habit?: Habit<Kind>;
}

export type HidingMap = HabitMap<Region | 'clump' | 'same'>;
export type FiringMap = HabitMap<Region | 'same'>;

/** Something that a game has or lacks. */
interface Trait<Kind, Game> {
  readonly kind: Kind;
  readonly shownBy: (game: Game) => boolean;
  /** How often a player with no habit shows it. */
  readonly chance: number;
}

const depthOf = (cell: Cell): number =>
  Math.min(...[rowOf(cell), columnOf(cell)].flatMap((line) => [line, SIZE - 1 - line]));

const REGIONS: readonly (readonly [Region, (cell: Cell) => boolean])[] = [
  ['border', (cell) => depthOf(cell) === 0],
  ['middle', (cell) => depthOf(cell) >= 2],
  ['top', (cell) => rowOf(cell) < SIZE / 2],
  ['bottom', (cell) => rowOf(cell) >= SIZE / 2],
  ['left', (cell) => columnOf(cell) < SIZE / 2],
  ['right', (cell) => columnOf(cell) >= SIZE / 2],
];

/** The binomial distribution's upper tail. */
function chanceOfAtLeast(successes: number, trials: number, chance: number): number {
  let [tail, ways] = [0, 1];
  for (let count = trials; count >= successes; count--) {
    tail += ways * chance ** count * (1 - chance) ** (trials - count);
    ways *= count / (trials - count + 1);
  }
  return tail;
}

/** A habit is in most games, and in more than chance explains. Of two as common, the first is named. */
function plainest<Kind, Game>(
  traits: readonly Trait<Kind, Game>[],
  played: readonly Game[],
): Habit<Kind> | undefined {
  const habits = traits.flatMap(({ kind, shownBy, chance }) => {
    const games = played.filter(shownBy).length;
    const standsOut = chanceOfAtLeast(games, played.length, chance) < SIGNIFICANCE;
    return standsOut && games > played.length / 2 ? [{ kind, games }] : [];
  });
  return habits.sort((a, b) => b.games - a.games)[0];
}

function mostRepeats(keys: readonly unknown[]): number {
  return Math.max(0, ...keys.map((key) => keys.filter((other) => other === key).length));
}

function mapOf<Kind>(games: readonly (readonly Cell[])[], habit?: Habit<Kind>): HabitMap<Kind> {
  const counts = CELLS.map((cell) => games.filter((cells) => cells.includes(cell)).length);
  return { games: games.length, counts, habit: games.length < FEWEST_GAMES ? undefined : habit };
}

type Hulls = readonly Hull[];
type FleetTrait = Trait<Region | 'clump', Hulls>;

const closeness = (fleet: Hulls): number => -sum(fleet.flatMap((a) => fleet.map((b) => gap(a, b))));

const traitsByShips = new Map<Rules['ships'], readonly FleetTrait[]>();

/** Each is measured against random fleets of the same ships. */
function fleetTraits(rules: Rules): readonly FleetTrait[] {
  const known = traitsByShips.get(rules.ships);
  if (known) return known;
  const random = seededRandom('habits');
  const fleets = Array.from({ length: RANDOM_FLEETS }, () => randomFleet(rules, random));
  const trait = (kind: FleetTrait['kind'], measure: (fleet: Hulls) => number): FleetTrait => {
    const usual = fleets.map(measure).sort((a, b) => b - a);
    const least = usual[Math.floor(UNUSUAL * RANDOM_FLEETS)] ?? Infinity;
    const chance = (usual.lastIndexOf(least) + 1) / RANDOM_FLEETS;
    return { kind, chance, shownBy: (fleet) => measure(fleet) >= least };
  };
  const traits = [
    ...REGIONS.map(([kind, holds]) =>
      trait(kind, (fleet) => fleet.flatMap(cellsOf).filter(holds).length),
    ),
    trait('clump', closeness),
  ];
  traitsByShips.set(rules.ships, traits);
  return traits;
}

/** Where a player hides. Each fleet is legal under `rules`. */
export function hidingMap(rules: Rules, fleets: readonly Hulls[]): HidingMap {
  const games = fleets.map((fleet) => fleet.flatMap(cellsOf).sort((a, b) => a - b));
  const repeats = mostRepeats(games.map(String));
  const habit: HidingMap['habit'] =
    repeats >= SAME_FLEET_GAMES
      ? { kind: 'same', games: repeats }
      : plainest(fleetTraits(rules), fleets);
  return mapOf(games, habit);
}

/** A shot at a wounded ship is left out, because the enemy's fleet chose it and not the player. */
function openingOf(shots: readonly Shot[]): Cell[] {
  const isSearching = (earlier: readonly Shot[]): boolean =>
    earlier.filter(({ result }) => result !== 'miss').length ===
    sum(sunkShips(earlier).map(({ length }) => length));
  return shots
    .filter((_, index) => isSearching(shots.slice(0, index)))
    .slice(0, OPENING_SHOTS)
    .map(({ cell }) => cell);
}

const FIRST_SHOT_TRAITS = REGIONS.map(([kind, shownBy]) => ({
  kind,
  shownBy,
  chance: CELLS.filter(shownBy).length / CELLS.length,
}));

/** Where a player fires first. A habit is judged by each game's first shot, which the rest follow from. */
export function firingMap(games: readonly (readonly Shot[])[]): FiringMap {
  const openings = games.map(openingOf).filter((cells) => cells.length > 0);
  const firsts = openings.flatMap((cells) => cells.slice(0, 1));
  const repeats = mostRepeats(firsts);
  const doubt = CELLS.length * chanceOfAtLeast(repeats, firsts.length, 1 / CELLS.length);
  const habit: FiringMap['habit'] =
    doubt < SIGNIFICANCE ? { kind: 'same', games: repeats } : plainest(FIRST_SHOT_TRAITS, firsts);
  return mapOf(openings, habit);
}
