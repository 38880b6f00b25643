import { CELL_COUNT } from './cell';
import type { AnswerCheat, Cheat } from './cheat';
import { cellDigest, shipDigest, type Answer, type Commitment, type Reveal } from './commitment';
import { checkFleet } from './fleet';
import { fleetSize, type Rules } from './rules';
import { cellsOf, clash, covers, isOnBoard, shipAt } from './ship';
import { answerShot } from './waters';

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

const atShot = (kind: AnswerCheat, index: number, { cell }: Answer): Cheat => ({
  kind,
  shot: { number: index + 1, cell },
});

/** The checks made on an answer as it arrives, given the earlier answers from the same fleet. */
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

function checkReveal(
  { rules, context, commitment }: SealedFleet,
  answers: readonly Answer[],
  reveal: Reveal,
): Cheat | undefined {
  const fleet = checkFleet(rules, reveal.ships);
  if (!fleet.ok) return { kind: 'illegal-fleet' };
  if (reveal.ships.some((ship, i) => shipDigest(context, i, ship) !== commitment.ships[i])) {
    return { kind: 'moved-ship' };
  }

  const covered = new Set(fleet.value.flatMap(cellsOf));
  const agrees = (committed: string, cell: number): boolean =>
    cellDigest(context, cell, covered.has(cell), reveal.cellSalts[cell] ?? '') === committed;
  if (!commitment.cells.every(agrees)) return { kind: 'hidden-change' };

  const unhit = new Set(covered);
  for (const [index, answer] of answers.entries()) {
    unhit.delete(answer.cell);
    const ship = answer.result === 'hit' && fleet.value.find((s) => covers(s, answer.cell));
    if (ship && !cellsOf(ship).some((cell) => unhit.has(cell))) {
      return atShot('withheld-sinking', index, answer);
    }
  }
  return undefined;
}

/** Everything that one fleet's owner said, checked. Of several lies, the earliest is named. */
export function audit(
  sealed: SealedFleet,
  answers: readonly Answer[],
  reveal: Reveal | undefined,
): Cheat | undefined {
  let duringPlay: Cheat | undefined;
  for (const [index, answer] of answers.entries()) {
    duringPlay ??= checkAnswer(sealed, answers.slice(0, index), answer);
  }
  const atTheEnd = reveal && checkReveal(sealed, answers, reveal);
  const when = (cheat: Cheat): number => cheat.shot?.number ?? Infinity;
  if (duringPlay && atTheEnd) return when(atTheEnd) <= when(duringPlay) ? atTheEnd : duringPlay;
  return duringPlay ?? atTheEnd;
}
