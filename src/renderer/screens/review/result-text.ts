import { inEnglish } from '../../../../locales/english';
import { describeCheat } from '../../../game/cheat';
import type { Reason } from '../../../game/outcome';
import type { ReviewView } from '../../../machine/api/history-view';
import type { Names } from '../../text/format';
import { describeOutcome, describeVerdict } from '../../text/match-result';
import type { Prompt } from '../../text/prompt';

export type Side = 'me' | 'opponent';

interface Titles {
  readonly player: string;
  readonly shots: string;
  /** The board that was shot at. */
  readonly target: string;
}

const OWN: Record<Side, Titles> = {
  me: { player: 'You', shots: 'Your shots', target: 'Enemy waters' },
  opponent: { player: '{opponent}', shots: '{opponent}’s shots', target: 'Your fleet' },
};

const NAMED: Record<Side, Titles> = {
  me: { player: '{owner}', shots: '{owner}’s shots', target: '{opponent}’s fleet' },
  opponent: { player: '{opponent}', shots: '{opponent}’s shots', target: '{owner}’s fleet' },
};

const WHY: Record<Reason, (loser: string) => string> = {
  sunk: (loser) => `${loser}’s whole fleet was sunk.`,
  resigned: (loser) => `${loser} resigned.`,
  left: (loser) => `${loser} was away or idle.`,
  cheated: (loser) => `${loser}’s fleet did not pass the check.`,
};

const WHY_NONE: Partial<Record<Reason, string>> = {
  resigned: 'Both resigned.',
  left: 'Both claimed the win, and two claims cancel.',
};

/** An opened file may be anyone's, so nobody in it is "you". */
const isOpenedFile = ({ id }: ReviewView): boolean => id === undefined;

/** For `{owner}`, whose record it is, and `{opponent}` in the wording here. */
export function namesIn({ me, opponent }: ReviewView): Names {
  return { owner: me.name, opponent: opponent.name };
}

export function titlesOf(review: ReviewView, side: Side): Titles {
  return (isOpenedFile(review) ? NAMED : OWN)[side];
}

function describeNamedResult({ outcome, me, opponent }: ReviewView): Omit<Prompt, 'advice'> {
  const { result, reason, counts } = outcome;
  if (result === 'none') {
    const anyShots = me.shots.length + opponent.shots.length > 0;
    const said = describeOutcome(outcome, anyShots);
    return anyShots ? { ...said, news: WHY_NONE[reason] ?? said.news } : said;
  }
  const [winner, loser] = result === 'win' ? ['{owner}', '{opponent}'] : ['{opponent}', '{owner}'];
  const news = WHY[reason](loser);
  if (reason === 'left') return { headline: `${winner} claimed the win`, tone: 'wait', news };
  return {
    headline: counts ? `${winner} won` : `${winner}’s win is not proven`,
    tone: 'wait',
    news,
  };
}

export function describeResult(review: ReviewView): Omit<Prompt, 'advice'> {
  if (isOpenedFile(review)) return describeNamedResult(review);
  const { outcome, from, me } = review;
  const said = describeOutcome(outcome, me.shots.length > 0);
  const accuses = from === 'history' && outcome.result === 'win' && outcome.reason === 'cheated';
  return accuses ? { ...said, news: WHY.cheated('{opponent}') } : said;
}

/** A record is not signed, so only at the table does a failed check prove a lie. */
export function describeCheck(review: ReviewView): string {
  const { outcome, seat, from, me } = review;
  const { cheat, verdict } = outcome;
  const named = isOpenedFile(review);
  if (cheat && from === 'history') {
    const suspect = cheat.by !== seat ? '{opponent}' : named ? '{owner}' : 'your side';
    return `Either ${suspect} lied, or the record was altered. ${inEnglish(describeCheat(cheat))}`;
  }
  if (named && verdict === 'unverified' && me.fleet) {
    return '{owner} has not revealed a fleet, so it could not be checked.';
  }
  return describeVerdict({ ...outcome, enemyFleet: me.fleet }, seat);
}
