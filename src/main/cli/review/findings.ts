import { inEnglish } from '../../../../locales/english';
import { describeCheat } from '../../../game/cheat';
import type { Reason } from '../../../game/outcome';
import { hasSunkAll } from '../../../game/race';
import type {
  MatchReview,
  PlayerShotsView,
  RatedReview,
  RoundReview,
} from '../../../machine/api/history-view';

/** What the report says of a game as a whole, and whose shots it rates. */
interface Findings {
  readonly players: readonly PlayerShotsView[];
  readonly title: string;
  readonly lines: readonly string[];
}

const REASONS: Record<Reason, string> = {
  sunk: 'a fleet was sunk',
  resigned: 'by resignation',
  left: 'a player stayed away',
  cheated: 'a check failed',
};

function resultOf({
  outcome: { result, reason, counts, absent },
  me,
  opponent,
}: MatchReview): string {
  if (absent) {
    const { name } = absent === 'me' ? me : opponent;
    return `none (${name} ended the match after being away too long to claim it), not scored`;
  }
  if (result === 'lose' && reason === 'left') {
    return `${opponent.name} claimed that ${me.name} had left, not scored`;
  }
  const winner = result === 'win' ? me : opponent;
  const who = result === 'none' ? 'none' : `${winner.name} won`;
  return `${who} (${REASONS[reason]})${counts ? '' : ', not scored'}`;
}

function verdictOf({ outcome: { verdict, cheat }, seat, me, opponent }: MatchReview): string[] {
  if (verdict === 'verified') return ['Verdict: verified. Both fleets match every answer.'];
  if (!cheat) return ['Verdict: unverified. A fleet was never revealed.'];
  const { name } = cheat.by === seat ? me : opponent;
  return [
    `Verdict: cheated. Either ${name} lied, or the record was altered.`,
    `  ${inEnglish(describeCheat(cheat))}`,
  ];
}

function matchFindings(review: MatchReview): Findings {
  const { me, opponent, rules } = review;
  return {
    players: [me, opponent],
    title: `${me.name} against ${opponent.name}, ${rules.name} rules`,
    lines: [`Result: ${resultOf(review)}`, ...verdictOf(review)],
  };
}

function roundResultOf({ outcome: { result, reason }, me, rivals, seconds }: RoundReview): string {
  if (reason === 'cheated') return `none (${REASONS.cheated})`;
  if (reason !== 'sunk') return 'nobody sank the fleet';
  const winner = result === 'win' ? me : rivals.find(hasSunkAll);
  const time = seconds === undefined ? '' : ` in ${String(seconds)} s`;
  return `${winner?.name ?? 'a rival'} won${time}`;
}

function roundVerdictOf({ outcome: { verdict, cheat } }: RoundReview): string[] {
  if (verdict === 'verified') return ['Verdict: verified. The fleet matches every answer.'];
  if (!cheat) return ['Verdict: unverified. The fleet was never revealed.'];
  return [
    'Verdict: cheated. Either the referee lied, or the record was altered.',
    `  ${inEnglish(cheat.text)}`,
  ];
}

function roundFindings(review: RoundReview): Findings {
  const { me, rivals, round, misses } = review;
  const others = rivals.length > 0 ? rivals.map(({ name }) => name).join(', ') : 'alone';
  return {
    players: [me],
    title: `${me.name} racing ${others}, round ${String(round)}, miss limit ${String(misses)}`,
    lines: [`Result: ${roundResultOf(review)}`, ...roundVerdictOf(review)],
  };
}

export function findingsOf(review: RatedReview): Findings {
  switch (review.recordKind) {
    case 'match':
      return matchFindings(review);
    case 'round':
      return roundFindings(review);
  }
}
