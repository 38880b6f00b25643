import type { Verdict } from '../../game/outcome';
import { sentence, type Sentence } from '../../game/sentence';
import type { RoundResultView } from '../../machine/api/race-view';
import type { Prompt } from './prompt';

/** How a round of a race ended, for a player who fired that many shots in it. */
export function describeRound(
  { result, reason, winner }: RoundResultView,
  shots: number,
  alone: boolean,
): Omit<Prompt, 'advice'> {
  if (result === 'win') {
    const news = sentence('race-result.won', { shots });
    return { headline: sentence('result.victory'), tone: 'good', news };
  }
  const [defeat, noResult] = [sentence('result.defeat'), sentence('result.no-result')];
  switch (reason) {
    case 'sunk': {
      const player = winner ?? sentence('race-result.a-rival');
      return { headline: defeat, tone: 'bad', news: sentence('race-result.beaten', { player }) };
    }
    case 'out': {
      const headline = alone ? defeat : sentence('race-result.no-winner');
      const news = sentence(alone ? 'race-result.out-of-misses' : 'race-result.nobody-sank');
      return { headline, tone: 'bad', news };
    }
    case 'cheated':
      return { headline: noResult, tone: 'bad', news: sentence('race-result.cheated') };
    case 'left':
      return { headline: noResult, tone: 'wait', news: sentence('race-result.unfinished') };
  }
}

/** The verdict, where it is worth a word. Whoever races alone does not doubt their own app. */
export const roundVerdictToTell = (
  { verdict }: RoundResultView,
  alone: boolean,
): Verdict | undefined => (alone && verdict !== 'cheated' ? undefined : verdict);

export function describeRaceVerdict({ cheat, verdict }: RoundResultView): Sentence {
  if (cheat) return sentence('race-verdict.lied', { lie: cheat.text });
  return sentence(verdict === 'verified' ? 'race-verdict.all-true' : 'race-verdict.unrevealed');
}
