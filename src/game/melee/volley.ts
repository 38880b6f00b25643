import { CELLS, formatCell, type Cell } from '../cell';
import { digest, type Answer, type Hex } from '../commitment';
import {
  boardOf,
  commitmentContext,
  isAfloat,
  playersAfloat,
  withBoards,
  type Battle,
  type MeleeBoard,
  type Pick,
  type PlayerIndex,
} from './battle';

const isUnexplored = ({ answers }: MeleeBoard, cell: Cell): boolean =>
  answers.every((answer) => answer.cell !== cell);

/** The commitment to a pick in the battle's next volley. */
export function pickDigest({ id, volleys }: Battle, { player, cell }: Pick, salt: Hex): Hex {
  const [volley, context] = [String(volleys.length + 1), commitmentContext(id, player)];
  return digest('battleship.v1.pick', volley, formatCell(cell), salt, context);
}

/** The players on whose boards a pick would land. */
export function targetsOf(battle: Battle, { player, cell }: Pick): PlayerIndex[] {
  return playersAfloat(battle).filter(
    (other) => other !== player && isUnexplored(boardOf(battle, other), cell),
  );
}

/** The cells that a player may pick. */
export function openCells(battle: Battle, player: PlayerIndex): Cell[] {
  const rivals = battle.boards.filter((board, other) => other !== player && isAfloat(board));
  return CELLS.filter((cell) => rivals.some((board) => isUnexplored(board, cell)));
}

/** The cells that one board has to answer for, in the order of its answers. */
export function landingOn(battle: Battle, picks: readonly Pick[], target: PlayerIndex): Cell[] {
  const landing = picks.filter((pick) => targetsOf(battle, pick).includes(target));
  return [...new Set(landing.map(({ cell }) => cell))].sort((a, b) => a - b);
}

/** Of n players, the m with the most hits get n − m points each. */
export function pointsFor(hits: readonly number[]): number[] {
  const most = Math.max(...hits);
  const beaten = hits.filter((count) => count < most).length;
  return hits.map((count) => (count === most ? beaten : 0));
}

/** The battle after a volley, given each board's answers to the picks that landed on it. */
export function finishVolley(
  battle: Battle,
  picks: readonly Pick[],
  answersOf: (player: PlayerIndex) => readonly Answer[],
): Battle {
  const hits = picks.map(
    (pick) =>
      targetsOf(battle, pick).filter((target) =>
        answersOf(target).some(({ cell, result }) => cell === pick.cell && result !== 'miss'),
      ).length,
  );
  const points = pointsFor(hits);
  const volley = picks.map((pick, i) => ({ ...pick, hits: hits[i] ?? 0, points: points[i] ?? 0 }));
  return {
    ...withBoards(battle, (player, { answers }) => ({
      answers: [...answers, ...answersOf(player)],
    })),
    volleys: [...battle.volleys, volley],
  };
}
