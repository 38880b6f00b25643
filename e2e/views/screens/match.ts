import { CELLS, formatCell, parseCell, type Cell } from '../../../src/game/cell';
import { aimNormal } from '../../../src/game/computer/hunt';
import { parseFleet, randomFleet, type Fleet } from '../../../src/game/fleet';
import { seededRandom } from '../../../src/game/random';
import { RULES, type Rules } from '../../../src/game/rules';
import { cellsOf } from '../../../src/game/ship';
import { firstTurn, nextTurn } from '../../../src/game/turn';
import { answerShot, sunkShips, type Shot } from '../../../src/game/shots';
import type { ChatLine, LoggedShot, MatchView, ResultView } from '../../../src/machine/api/view';

export function at(name: string): Cell {
  const cell = parseCell(name);
  if (!cell.ok) throw new Error(`${name} is not a cell`);
  return cell.value;
}

/** Both players have this fleet. Row A and column 10 are water under all rules. */
export function fleetUnder(rules: Rules): Fleet {
  const notation = rules.touching
    ? 'B1h D1h F1h H1h J1h'
    : 'B1h D1h D5h F1h F4h F7h H2h H4h H6h H8h';
  const fleet = parseFleet(rules, notation);
  if (!fleet.ok) throw new Error(`${notation} is not a ${rules.name} fleet`);
  return fleet.value;
}

export const chatOf = (...lines: (readonly [by: ChatLine['by'], text: string])[]) => ({
  lines: lines.map(([by, text], index) => ({ id: index + 1, by, text, match: 1, shots: 0 })),
  hidden: 0,
  open: true,
});

/**
 * Ada's match against Grace after shots at these cells, such as "A1 B7". Ada fires first, and the
 * game's own rules give each answer and say whose turn it is.
 */
export function battle(cells = '', change: Partial<MatchView> = {}): MatchView {
  const { rules = RULES.classic } = change;
  const fleet = fleetUnder(rules);
  const shots: LoggedShot[] = [];
  let turn = firstTurn(rules, 'host');
  for (const cell of cells.split(' ').filter(Boolean).map(at)) {
    const by = turn.by === 'host' ? 'me' : 'opponent';
    const earlier = shots.filter((shot) => shot.by === by);
    const shot = answerShot(fleet, earlier, cell);
    shots.push({ ...shot, by });
    turn = nextTurn(rules, turn, shot.result);
  }
  return {
    kind: 'match',
    state: turn.by === 'host' ? 'Attacking' : 'Waiting',
    seat: 'host',
    rules,
    number: 1,
    score: { me: 0, opponent: 0 },
    opponent: { name: 'Grace', computer: false, ready: true },
    fleet,
    shots,
    shotsLeft: turn.shotsLeft,
    chat: chatOf(),
    link: { status: 'connected', safetyCode: '1234 5678 9012' },
    ...change,
  };
}

const WATER = 'A1 A2 A3 A4 A5 A6 A7 A8 A9 A10 C10 E10 G10 I10'.split(' ');

const eachAfterMiss = (cells: string): string[] =>
  cells.split(' ').flatMap((cell, turn) => [WATER[turn] ?? '', cell]);

/** Ada has fired at these cells, and Grace has missed in between. */
export const firing = (cells: string): MatchView => battle(eachAfterMiss(cells).slice(1).join(' '));

/** Grace has fired at these cells, and Ada has missed before each. */
export const underFire = (cells: string): MatchView => battle(eachAfterMiss(cells).join(' '));

/** Plays as the computer does, until it has fired `most` shots or sunk the fleet. */
export function hunt(fleet: Fleet, most: number, seed: string, aim = aimNormal): Shot[] {
  const random = seededRandom('shots', seed);
  const shots: Shot[] = [];
  while (shots.length < most && sunkShips(shots).length < fleet.length) {
    shots.push(answerShot(fleet, shots, aim({ rules: RULES.classic, shots }, random)));
  }
  return shots;
}

export const seededFleet = (seed: string): Fleet =>
  randomFleet(RULES.classic, seededRandom('fleet', seed));

/** Each side has fired 24 shots, and it is Ada's turn. */
export function midBattle(change?: Partial<MatchView>): MatchView {
  const fleet = fleetUnder(RULES.classic);
  const [mine, theirs] = [hunt(fleet, 24, 'Ada'), hunt(fleet, 24, 'Grace')];
  const shots = mine.flatMap((shot, index) => [shot, ...theirs.slice(index, index + 1)]);
  const cells = shots.map(({ cell }) => formatCell(cell)).join(' ');
  return battle(cells, { chat: chatOf(['opponent', 'Good luck!']), ...change });
}

export const setup = (change?: Partial<MatchView>): MatchView =>
  battle('', {
    state: 'Setup',
    opponent: { name: 'Grace', computer: false, ready: false },
    savedFleet: { seen: false },
    ...change,
  });

/** What a match against the computer has in place of a person, a chat and a network. */
export const AGAINST_COMPUTER: Partial<MatchView> = {
  opponent: { name: 'Computer', computer: true, level: 'normal', ready: true },
  chat: undefined,
  link: { status: 'connected' },
  coach: { on: false },
};

/** The match as it is once a player has resigned and both fleets are verified. */
export function ended(match: MatchView, change: Partial<ResultView> = {}): MatchView {
  const ending: ResultView = {
    ...{ result: 'win', reason: 'resigned', verdict: 'verified', counts: true },
    ...{ enemyFleet: match.fleet, rematch: 'open', opponentLeft: false, recorded: true },
    ...change,
  };
  return { ...match, state: ending.result === 'win' ? 'Win' : 'Lose', ending };
}

/** Ada has sunk the fleet in 41 shots, with one ship of her own left. */
export function wonBattle(change?: Partial<ResultView>, match?: Partial<MatchView>): MatchView {
  const ships = fleetUnder(RULES.classic).flatMap(cellsOf);
  const water = CELLS.filter((cell) => !ships.includes(cell) && cell % 3 === 0);
  const mine = [...water.slice(0, 24), ...ships];
  const theirs = [...water.slice(0, 25), ...ships.slice(0, 15)];
  const cells = mine.flatMap((cell, index) => [cell, ...theirs.slice(index, index + 1)]);
  return ended(battle(cells.map(formatCell).join(' '), match), { reason: 'sunk', ...change });
}

export const AWAY = { reason: 'away', secondsLeft: 42, wins: true, patient: false } as const;
