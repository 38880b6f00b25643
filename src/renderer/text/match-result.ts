import { describeCheat } from '../../game/cheat';
import type { Outcome, Verdict } from '../../game/outcome';
import { sentence, type Sentence, type Paragraph } from '../../game/sentence';
import type { Seat } from '../../game/turn';
import type { ResultView } from '../../machine/api/view';
import type { Prompt } from './prompt';

export function describeOutcome(
  { result, reason, counts, absent }: Pick<Outcome, 'result' | 'reason' | 'counts' | 'absent'>,
  opponent: string,
  anyShots: boolean,
): Omit<Prompt, 'advice'> {
  const news = sentence(`result.${result}.${reason}`, { opponent });
  if (result === 'win') return { headline: sentence('result.victory'), tone: 'good', news };
  if (result === 'none') {
    const usual = anyShots ? news : sentence('result.no-shots');
    const why = absent ? sentence(`result.absent.${absent}`, { opponent }) : usual;
    return { headline: sentence('result.no-result'), tone: 'wait', news: why };
  }
  if (reason === 'left') return { headline: sentence('result.claimed'), tone: 'wait', news };
  if (counts) return { headline: sentence('result.defeat'), tone: 'bad', news };
  const unproven = [news, sentence('result.not-scored')];
  return { headline: sentence('result.unproven'), tone: 'wait', news: unproven };
}

function describeRematch({ opponentLeft, rematch }: ResultView, opponent: string): Paragraph {
  if (opponentLeft) return sentence('rematch.opponent-left', { opponent });
  return rematch === 'unavailable' ? [] : sentence(`rematch.${rematch}`, { opponent });
}

/** A loss whose proof is on its way. The proof may yet make it something else, so it is not told. */
export const isUntold = ({ result, reason, checking }: ResultView): boolean =>
  checking === true && result === 'lose' && reason !== 'left';

export function endingPrompt(ending: ResultView, opponent: string, anyShots: boolean): Prompt {
  const outcome = describeOutcome(ending, opponent, anyShots);
  if (!isUntold(ending)) return { ...outcome, advice: describeRematch(ending, opponent) };
  const news = sentence(`result.lose.${ending.reason}`, { opponent });
  return { headline: sentence('prompt.headline.over'), tone: 'wait', news, advice: [] };
}

/**
 * The verdict, where it is worth a word. A lie always is. Nobody doubts a match that this app played both sides of, and the check
 * says nothing of whether a claim against the player was true, so it must not seem to vouch for one.
 */
export function verdictToTell(
  ending: Pick<ResultView, 'result' | 'reason' | 'verdict' | 'checking'>,
  isLocal: boolean,
): Verdict | undefined {
  const { result, reason, verdict, checking } = ending;
  if (verdict === 'cheated') return verdict;
  const claimedAgainst = result === 'lose' && reason === 'left';
  return isLocal || checking || claimedAgainst || result === 'none' ? undefined : verdict;
}

export function describeVerdict(
  { verdict, cheat, enemyFleet }: Outcome & Pick<ResultView, 'enemyFleet'>,
  seat: Seat,
  opponent: string,
): Sentence {
  if (cheat) {
    const lie = describeCheat(cheat);
    return cheat.by === seat
      ? sentence('verdict.you-lied', { lie })
      : sentence('verdict.opponent-lied', { opponent, lie });
  }
  if (verdict === 'verified') return sentence('verdict.all-true');
  return enemyFleet
    ? sentence('verdict.yours-unrevealed')
    : sentence('verdict.unrevealed', { player: opponent });
}
