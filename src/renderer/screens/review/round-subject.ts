import { hasSunkAll } from '../../../game/race';
import { sentence, type Sentence } from '../../../game/sentence';
import type { ReviewView, RoundReview } from '../../../machine/api/history-view';
import { boardTitles } from '../../board/board-panel';
import { formatDateTime, formatSeconds } from '../../text/format';
import { t } from '../../text/language';
import { describeRaceVerdict, describeRound, roundVerdictToTell } from '../../text/round-result';
import { isOpenedFile, type Subject } from './subject';

type RoundReviewView = ReviewView<RoundReview>;

function describeResult(review: RoundReviewView): Subject['result'] {
  const { outcome, from, me, rivals } = review;
  const winner = rivals.find(hasSunkAll)?.name;
  const said = describeRound({ ...outcome, winner }, me.shots.length, rivals.length === 0);
  if (outcome.cheat && from === 'history') {
    return { ...said, news: sentence('review-result.round-failed') };
  }
  if (!isOpenedFile(review) || outcome.result === 'none') return said;
  if (outcome.reason === 'out') {
    const news = sentence('race-result.nobody-sank');
    return { headline: sentence('race-result.no-winner'), tone: 'wait', news };
  }
  const player = outcome.result === 'win' ? me.name : (winner ?? sentence('race-result.a-rival'));
  const news = sentence('review-result.round-shots', { player: me.name, shots: me.shots.length });
  return { headline: sentence('review-result.won', { player }), tone: 'wait', news };
}

/** A record is not signed, so a failed check proves a lie only in the round that was just played. */
function describeCheck({ outcome, from }: RoundReviewView): Sentence {
  return outcome.cheat && from === 'history'
    ? sentence('review-result.referee-suspect', { lie: outcome.cheat.text })
    : describeRaceVerdict(outcome);
}

export function roundSubject(review: RoundReviewView): Subject {
  const { me, round, seconds, outcome } = review;
  const date = formatDateTime(review.endedAt);
  const named = isOpenedFile(review);
  return {
    result: describeResult(review),
    subtitle:
      seconds === undefined
        ? t('review.round-subtitle', { round, date })
        : t('review.alone-subtitle', { time: formatSeconds(seconds), date }),
    verdict: roundVerdictToTell(outcome, review.rivals.length === 0),
    check: describeCheck(review),
    shooters: [
      {
        side: 'me',
        shooting: me,
        player: sentence(named ? 'review.player' : 'log.you', { player: me.name }),
        title: sentence(named ? 'review.named-shots' : 'review.your-shots', { player: me.name }),
        board: boardTitles('enemy'),
        lie: outcome.cheat?.shot?.cell,
      },
    ],
  };
}
