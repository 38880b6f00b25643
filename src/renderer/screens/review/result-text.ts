import { describeCheat } from '../../../game/cheat';
import { sentence, type Sentence } from '../../../game/sentence';
import type { MatchReview, ReviewView } from '../../../machine/api/history-view';
import { boardTitles } from '../../board/board-panel';
import { formatDateTime } from '../../text/format';
import { t } from '../../text/language';
import { describeOutcome, describeVerdict, verdictToTell } from '../../text/match-result';
import type { Prompt } from '../../text/prompt';
import { rulesTitle } from '../../text/rules';
import { isOpenedFile, otherSide, type Shooter, type Side, type Subject } from './subject';

type MatchReviewView = ReviewView<MatchReview>;

const namesBoth = (review: MatchReviewView): boolean => review.twoPlayers ?? isOpenedFile(review);

const isYou = (review: MatchReviewView, side: Side): boolean => side === 'me' && !namesBoth(review);

export const playerOf = (review: MatchReviewView, side: Side): Sentence =>
  sentence(isYou(review, side) ? 'log.you' : 'review.player', { player: review[side].name });

export const shotsTitle = (review: MatchReviewView, side: Side): Sentence =>
  isYou(review, side)
    ? sentence('review.your-shots')
    : sentence('review.named-shots', { player: review[side].name });

/** For the board that this side shot at. */
export function targetOf(review: MatchReviewView, side: Side): Shooter['board'] {
  const owner = namesBoth(review) ? review[otherSide(side)].name : undefined;
  return boardTitles(side === 'me' ? 'enemy' : 'own', owner);
}

function describeNamedResult({ outcome, me, opponent }: MatchReviewView): Omit<Prompt, 'advice'> {
  const { result, reason, counts, absent } = outcome;
  if (result === 'none') {
    const anyShots = me.shots.length + opponent.shots.length > 0;
    const said = describeOutcome(outcome, opponent.name, anyShots);
    if (absent) {
      const player = (absent === 'me' ? me : opponent).name;
      return { ...said, news: sentence('review-result.absent', { player }) };
    }
    const saysYou = anyShots && (reason === 'resigned' || reason === 'left');
    return saysYou ? { ...said, news: sentence(`review-result.both.${reason}`) } : said;
  }
  const [winner, loser] = result === 'win' ? [me, opponent] : [opponent, me];
  const how =
    reason === 'left'
      ? 'review-result.claimed'
      : counts
        ? 'review-result.won'
        : 'review-result.unproven';
  return {
    headline: sentence(how, { player: winner.name }),
    tone: 'wait',
    news: sentence(`review-result.loser.${reason}`, { player: loser.name }),
  };
}

export function describeResult(review: MatchReviewView): Omit<Prompt, 'advice'> {
  if (namesBoth(review)) return describeNamedResult(review);
  const { outcome, from, me, opponent } = review;
  const said = describeOutcome(outcome, opponent.name, me.shots.length > 0);
  const accuses = from === 'history' && outcome.result === 'win' && outcome.reason === 'cheated';
  return accuses
    ? { ...said, news: sentence('review-result.loser.cheated', { player: opponent.name }) }
    : said;
}

/** A record is not signed, so a failed check proves a lie only in the match that was just played. */
export function describeCheck(review: MatchReviewView): Sentence {
  const { outcome, seat, from, me, opponent } = review;
  const { cheat, verdict } = outcome;
  if (cheat && from === 'history') {
    const [suspect, lie] = [cheat.by === seat ? 'me' : 'opponent', describeCheat(cheat)] as const;
    return isYou(review, suspect)
      ? sentence('review-result.you-suspect', { lie })
      : sentence('review-result.suspect', { player: review[suspect].name, lie });
  }
  if (namesBoth(review) && verdict === 'unverified' && me.fleet) {
    return sentence('verdict.unrevealed', { player: me.name });
  }
  return describeVerdict({ ...outcome, enemyFleet: me.fleet }, seat, opponent.name);
}

function shooterOf(review: MatchReviewView, side: Side): Shooter {
  const { cheat } = review.outcome;
  const wasLiedTo = (cheat?.by === review.seat) === (side === 'opponent');
  return {
    side,
    shooting: review[side],
    player: playerOf(review, side),
    title: shotsTitle(review, side),
    board: targetOf(review, side),
    lie: wasLiedTo ? cheat?.shot?.cell : undefined,
  };
}

function describeCoach(review: MatchReviewView): string | undefined {
  if (!review.coached) return undefined;
  const side = review.coached === review.seat ? 'me' : 'opponent';
  return isYou(review, side)
    ? t('coached.you')
    : t('coached.player', { player: review[side].name });
}

export function matchSubject(review: MatchReviewView): Subject {
  const [rules, date] = [rulesTitle(review.rules.name), formatDateTime(review.endedAt)];
  return {
    result: describeResult(review),
    subtitle: t('review.subtitle', { rules, date }),
    coach: describeCoach(review),
    verdict: verdictToTell(review.outcome, review.twoPlayers ?? review.level !== undefined),
    check: describeCheck(review),
    shooters: [shooterOf(review, 'me'), shooterOf(review, 'opponent')],
  };
}
