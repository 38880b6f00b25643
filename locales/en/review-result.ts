/** How a reviewed match ended, where nobody can be called "you" or accused of lying. */
export const reviewResult = {
  'review-result.won': '{player} won',
  'review-result.claimed': '{player} claimed the win',
  'review-result.unproven': '{player}’s win is not proven',

  'review-result.loser.sunk': '{player}’s whole fleet was sunk.',
  'review-result.loser.resigned': '{player} resigned.',
  'review-result.loser.left': 'The claim was that {player} had left.',
  'review-result.loser.cheated': '{player}’s fleet did not pass the check.',
  'review-result.absent': '{player} ended the match after being away too long to claim it.',
  'review-result.both.resigned': 'Both resigned.',
  'review-result.both.left': 'Both claimed the win, and two claims cancel.',
  'review-result.round-shots': '{player} fired {shots, plural, one {# shot} other {# shots}}.',
  'review-result.round-failed': 'The hidden fleet did not pass the check.',

  'review-result.referee-suspect': 'Either the referee lied, or the record was altered. {lie}',
  'review-result.suspect': 'Either {player} lied, or the record was altered. {lie}',
  'review-result.you-suspect': 'Either your side lied, or the record was altered. {lie}',
} as const;
