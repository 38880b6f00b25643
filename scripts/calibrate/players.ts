import { CELLS, besides } from '../../src/game/cell';
import { choose } from '../../src/game/computer/choose-cell';
import { STRATEGIES, sinkFleet, type Strategy } from '../../src/game/computer/strategy';
import { surveyOf } from '../../src/game/computer/survey';
import { randomFleet } from '../../src/game/fleet';
import { seaOf, type Sea } from '../../src/game/odds/sea';
import { seededRandom } from '../../src/game/random';
import type { Rules } from '../../src/game/rules';
import type { Shot } from '../../src/game/shots';
import { at, largest } from '../../src/game/vector';

type Aim = Strategy['aim'];

/** Plays as the expert does, except that in this share of the positions where a flaw has cells, it fires at one. */
function flawed(share: number, flaw: (sea: Sea) => readonly number[]): Aim {
  return (waters, random) => {
    const sea = seaOf(waters);
    const cells = random() < share ? flaw(sea) : [];
    if (cells.length === 0) return STRATEGIES.expert.aim(waters, random);
    return choose(waters, sea, [() => cells], random);
  };
}

function peaksOf(chances: Float64Array): number[] {
  const most = largest(chances);
  return CELLS.filter((cell) => most > 0 && at(chances, cell) === most);
}

/** The levels mix their faults. Each of these has one, which tells what that one costs. */
const FLAWED: Record<string, Aim> = {
  'always the likeliest': flawed(1, (sea) => peaksOf(surveyOf(sea).chance)),
  'searches anywhere': flawed(0.7, ({ hits }) => (hits.length > 0 ? [] : CELLS)),
  'ignores lines': flawed(1, ({ hits }) => hits.flatMap(besides)),
  'leaves the wounded': flawed(0.6, (sea) =>
    sea.hits.length > 0 ? peaksOf(surveyOf(sea).fresh) : [],
  ),
};

const aimOf = (player: string): Aim =>
  FLAWED[player] ?? STRATEGIES[player as keyof typeof STRATEGIES].aim;

export const FLAWED_PLAYERS = Object.keys(FLAWED);

/** Whole hunts at random fleets. Under one label, every player meets the same fleets. */
export function huntsBy(player: string, rules: Rules, games: number, label: string): Shot[][] {
  return Array.from({ length: games }, (_, game) => {
    const fleet = randomFleet(rules, seededRandom(label, 'fleet', game));
    return sinkFleet(aimOf(player), rules, fleet, seededRandom(label, player, game));
  });
}
