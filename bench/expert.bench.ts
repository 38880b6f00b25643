import { STRATEGIES } from '../src/game/computer/strategy';
import { formatFleet, parseFleet, type Fleet } from '../src/game/fleet';
import { seededRandom } from '../src/game/random';
import { RULES } from '../src/game/rules';
import { sum } from '../src/game/vector';
import { arenaIn, type Figures } from './expert/arena';
import * as hiders from './expert/hiders';
import { findWorstFleet } from './expert/worst-fleet';
import { report } from './figures';
import { Workbench } from './workbench';

const BORDER_FLEET = 'A1h J7h F1v B10v J1h';
const LEAST_GAMES_A_SECOND = 300;

const bench = new Workbench();
const arena = arenaIn(bench.folder);
const random = seededRandom('expert benchmark');

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
const drawn = (count: number, hider: hiders.Hider): Fleet[] => times(count, () => hider(random));
const meanOf = (values: readonly number[]): number => sum(values) / values.length;

function errorOf(values: readonly number[]): string {
  const mean = meanOf(values);
  const variance = meanOf(values.map((value) => (value - mean) ** 2));
  return `± ${Math.sqrt(variance / (values.length - 1)).toFixed(2)}`;
}

function noteOn({ stderr, gamesPerSecond }: Figures): string {
  const verdict = gamesPerSecond >= LEAST_GAMES_A_SECOND ? 'meets' : 'MISSES';
  const speed = `${String(gamesPerSecond)} games a second ${verdict} ${String(LEAST_GAMES_A_SECOND)}`;
  return `± ${stderr.toFixed(2)}; ${speed}`;
}

/** Gives the fleet that it finds hardest. */
function firstMeetings(): Fleet {
  const people = arena(drawn(60_000, hiders.likePeople));
  report("People's fleets", people.mean, 44.7, '', noteOn(people));

  const known = parseFleet(RULES.classic, BORDER_FLEET);
  if (!known.ok) throw new Error(known.code);
  const found = findWorstFleet(STRATEGIES.expert.aim, RULES.classic, random);
  const measured = [known.value, ...found].map((fleet) => {
    const { mean, stderr } = arena(times(1500, () => fleet));
    const name = fleet === known.value ? 'One border fleet' : 'Worst fleet found';
    report(name, mean, 49, '', `± ${stderr.toFixed(2)}; ${formatFleet(fleet)}`);
    return { fleet, mean };
  });
  return measured.reduce((worst, one) => (one.mean > worst.mean ? one : worst)).fleet;
}

/** Games 11 to 20 against each of many opponents, beside first meetings with the same fleets. */
function habit(name: string, hider: hiders.Hider): void {
  const series = times(25, () => drawn(20, hider));
  const learned = series.flatMap((fleets) => arena(fleets, '--learn').shots.slice(10));
  const first = arena(times(4, () => series.flatMap((fleets) => fleets.slice(10))).flat()).mean;
  const note = `${errorOf(learned)}; ${first.toFixed(1)} → ${meanOf(learned).toFixed(1)} shots`;
  report(`Habit: ${name}`, meanOf(learned) - first, -3, '', note);
}

/** The extra shots that learning costs against someone who goes through these ways in turn. */
function misleading(name: string, round: () => Fleet[]): void {
  const fleets: Fleet[] = [];
  while (fleets.length < 1000) fleets.push(...round());
  const [learning, first] = [arena(fleets, '--learn'), arena(fleets)];
  const error = Math.hypot(learning.stderr, first.stderr).toFixed(2);
  report(`Misled: ${name}`, learning.mean - first.mean, 2, '', `± ${error}`);
}

function series(hardest: Fleet): void {
  const uniform = arena(drawn(100_030, hiders.uniform), '--learn');
  report('Uniform fleets, after 30', meanOf(uniform.shots.slice(30)), 43.8, '', noteOn(uniform));

  const { border, middle, left, right, clump, apart } = hiders;
  habit('the border', border);
  habit('one side', left);
  habit('a clump', clump);

  const again = [hardest, ...drawn(15, hiders.likePeople)].flatMap((fleet) => {
    const fleets = times(5, () => fleet);
    return arena(fleets, '--learn').shots.slice(2);
  });
  report('One fleet, from game 3', meanOf(again), 25, '', errorOf(again));

  const inTurn = (games: number, ways: hiders.Hider[]) => () =>
    ways.flatMap((hider) => drawn(games, hider));
  misleading('left, right', inTurn(1, [left, right]));
  misleading('six ways in turn', inTurn(1, [border, middle, left, right, clump, apart]));
  misleading('six ways, 3 each', inTurn(3, [border, middle, left, right, clump, apart]));
  misleading('a lull, a trick', () => [
    ...drawn(4, hiders.uniform),
    hiders.turned(hardest)(random),
  ]);
}

try {
  series(firstMeetings());
} finally {
  await bench.clear();
}
