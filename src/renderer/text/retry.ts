import { sentence, type Sentence } from '../../game/sentence';
import type { RetryView } from '../../machine/api/retry-view';
import { t } from './language';

export const retryTitle = ({ replayed }: RetryView): Sentence =>
  sentence('retry.title', { shot: replayed + 1 });

/** What a player has to know before they play on. */
export const retryTerms = ({ standIn }: RetryView): Sentence[] => [
  sentence('retry.unscored.text'),
  ...(standIn ? [sentence('retry.stand-in')] : []),
];

export const retryIntroduction = (retry: RetryView): string =>
  t('headed', { heading: retryTitle(retry), text: retryTerms(retry) });

/** How a retry went, beside the game that was recorded. */
export function retryStory({ original: then }: RetryView, shots: number, won: boolean): Sentence {
  const original = then.shots;
  if (!then.sankAll) {
    return won ? sentence('retry.story.only-now', { shots }) : sentence('retry.story.neither');
  }
  if (!won) return sentence('retry.story.only-then', { original });
  if (shots === original) return sentence('retry.story.level', { shots });
  const pace = shots < original ? 'faster' : 'slower';
  return sentence(`retry.story.${pace}`, { shots, original, gap: Math.abs(shots - original) });
}
