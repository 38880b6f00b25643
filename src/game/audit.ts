import type { Cheat } from './cheat';
import { atShot, checkAnswer, type SealedFleet } from './check-answer';
import { cellDigest, shipDigest, type Answer, type Reveal } from './commitment';
import { checkFleet } from './fleet';
import { cellsOf, covers } from './ship';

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
