import { describeCheat } from '../../game/cheat';
import type { Outcome } from '../../game/outcome';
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

export function endingPrompt(ending: ResultView, opponent: string, anyShots: boolean): Prompt {
  return {
    ...describeOutcome(ending, opponent, anyShots),
    advice: describeRematch(ending, opponent),
  };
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
