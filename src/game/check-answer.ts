import { CELL_COUNT } from './cell';
import type { AnswerCheat, Cheat } from './cheat';
import { cellDigest, shipDigest, type Answer, type Commitment } from './commitment';
import { fleetSize, type Rules } from './rules';
import { clash, isOnBoard, shipAt } from './ship';
import { answerShot } from './shots';

/** A commitment, with all that is needed to check its openings. */
export interface SealedFleet {
  readonly rules: Rules;
  readonly context: string;
  readonly commitment: Commitment;
}

type Sinking = Extract<Answer, { result: 'sunk' }>;

function checkCell({ context, commitment }: SealedFleet, answer: Answer): AnswerCheat | undefined {
  const opensAs = (isShip: boolean): boolean =>
    cellDigest(context, answer.cell, isShip, answer.salt) === commitment.cells[answer.cell];
  const saidShip = answer.result !== 'miss';
  if (opensAs(saidShip)) return undefined;
  if (!opensAs(!saidShip)) return 'bad-proof';
  return saidShip ? 'false-hit' : 'false-miss';
}

function checkSinking(
  { rules, context, commitment }: SealedFleet,
  earlier: readonly Answer[],
  { cell, ship: opening }: Sinking,
): AnswerCheat | undefined {
  const { index } = opening;
  if (shipDigest(context, index, opening) !== commitment.ships[index]) return 'moved-ship';

  const ship = shipAt(rules, index, opening);
  if (!isOnBoard(ship)) return 'illegal-fleet';
  const hits = earlier.filter((answer) => answer.result !== 'miss');
  if (answerShot([ship], hits, cell).result !== 'sunk') return 'false-sinking';

  const clashes = (answer: Answer): boolean =>
    answer.result === 'sunk' && clash(rules, ship, shipAt(rules, answer.ship.index, answer.ship));
  return earlier.some(clashes) ? 'illegal-fleet' : undefined;
}

/** Counting catches a fleet that could never be sunk, so that a match cannot run out of cells. */
function checkCounts(rules: Rules, answers: readonly Answer[]): AnswerCheat | undefined {
  let misses = 0;
  let afloat = rules.ships.length;
  for (const { result } of answers) {
    if (result === 'miss') misses++;
    if (result === 'sunk') afloat--;
  }
  if (misses > CELL_COUNT - fleetSize(rules)) return 'too-many-misses';
  // Each ship afloat keeps at least one cell unhit.
  return answers.length - misses > fleetSize(rules) - afloat ? 'too-many-hits' : undefined;
}

export const atShot = (kind: AnswerCheat, index: number, { cell }: Answer): Cheat => ({
  kind,
  shot: { number: index + 1, cell },
});

/** The checks made on the answer to a shot as it arrives, given the earlier answers from the same fleet. */
export function checkAnswer(
  sealed: SealedFleet,
  earlier: readonly Answer[],
  answer: Answer,
): Cheat | undefined {
  const kind =
    checkCell(sealed, answer) ??
    (answer.result === 'sunk' ? checkSinking(sealed, earlier, answer) : undefined) ??
    checkCounts(sealed.rules, [...earlier, answer]);
  return kind && atShot(kind, earlier.length, answer);
}
