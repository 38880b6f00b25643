import { audit } from '../../game/audit';
import { checkAnswer, type SealedFleet } from '../../game/check-answer';
import type { Answer, Hex } from '../../game/commitment';
import {
  boardOf,
  MELEE_RULES,
  sealedFleetOf,
  type Pick,
  type PlayerIndex,
} from '../../game/melee/battle';
import type { MeleeCheat } from '../../game/melee/cheat';
import { landingOn, pickDigest } from '../../game/melee/volley';
import type { RoundMessage } from '../protocol/melee-message';
import { owedBy } from './own-messages';
import { openedPicks, type Round } from './play';

const WRONG_MOVE: MeleeCheat = { kind: 'wrong-move' };

// Of two equal commitments, the copy is the one that its author then fails to open.

function checkOpening({ battle, completed }: Round, pick: Pick, salt: Hex): MeleeCheat | undefined {
  const digestOf = ({ body }: RoundMessage): Hex | undefined =>
    body.type === 'pick' ? body.commitment : undefined;
  const [committed] = completed.filter(({ author }) => author === pick.player).map(digestOf);
  if (committed === pickDigest(battle, pick, salt)) return undefined;
  const isCopy = completed.filter((move) => digestOf(move) === committed).length > 1;
  return { kind: isCopy ? 'copied-pick' : 'false-pick' };
}

function checkFleetOf(
  { battle }: Round,
  player: PlayerIndex,
  check: (sealed: SealedFleet, earlier: readonly Answer[]) => MeleeCheat | undefined,
): MeleeCheat | undefined {
  const sealed = sealedFleetOf(battle, player);
  const cheat = sealed && check(sealed, boardOf(battle, player).answers);
  if (!cheat) return undefined;
  const cells = sealed.commitment.cells.join();
  const holders = battle.boards.filter(({ commitment }) => commitment?.cells.join() === cells);
  return holders.length > 1 ? { kind: 'copied-fleet' } : cheat;
}

function checkAnswers(
  round: Round,
  player: PlayerIndex,
  answers: readonly Answer[],
): MeleeCheat | undefined {
  const owed = landingOn(round.battle, openedPicks(round), player);
  if (answers.map(({ cell }) => cell).join() !== owed.join()) return WRONG_MOVE;
  return checkFleetOf(round, player, (sealed, earlier) =>
    answers
      .map((answer, i) => checkAnswer(sealed, [...earlier, ...answers.slice(0, i)], answer))
      .find((cheat) => cheat),
  );
}

/** The cheat that a move proves, if any. Its author must have seen the same rounds as we have. */
export function checkMove(round: Round, { author, body }: RoundMessage): MeleeCheat | undefined {
  if (body.type !== owedBy(round, author)) return WRONG_MOVE;
  switch (body.type) {
    case 'fleet': {
      const isWhole = body.commitment.ships.length === MELEE_RULES.ships.length;
      return isWhole ? undefined : { kind: 'illegal-fleet' };
    }
    case 'open':
      return checkOpening(round, { player: author, cell: body.cell }, body.salt);
    case 'answers':
      return checkAnswers(round, author, body.answers);
    case 'reveal':
      return checkFleetOf(round, author, (sealed, answers) => audit(sealed, answers, body.reveal));
    default:
      return undefined;
  }
}
