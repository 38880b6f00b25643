/** How a match ended: victory or defeat and why, the verdict of the audit, and what comes next. */
export const matchResult = {
  'result.victory': 'Victory',
  'result.defeat': 'Defeat',
  'result.no-result': 'No result',
  'result.claimed': 'Win claimed',
  'result.unproven': 'Win not proven',

  'result.win.sunk': 'You sank their whole fleet.',
  'result.win.resigned': '{opponent} resigned.',
  'result.win.left': 'You claimed the win while {opponent} was away or idle.',
  'result.win.cheated': '{opponent} was caught cheating.',
  'result.lose.sunk': '{opponent} sank your whole fleet.',
  'result.lose.resigned': 'You resigned.',
  'result.lose.left':
    '{opponent} claimed the win while you were away or idle. It is not scored against you.',
  'result.lose.cheated': 'Your fleet did not pass the check.',
  'result.none.sunk': 'Neither fleet survived.',
  'result.none.resigned': 'You both resigned.',
  'result.none.left': 'You both claimed the win, and two claims cancel.',
  'result.none.cheated': 'Neither fleet passed the check.',
  'result.absent.me':
    'Nothing is scored: {opponent} may have claimed the win while this computer was asleep or the game was closed.',
  'result.absent.opponent':
    '{opponent} was away for a while, could not reach you afterwards, and ended the match.',
  'result.no-shots': 'The match ended before the first shot.',
  'result.not-scored': 'Nothing is scored without proof.',

  'verdict.title.verified': 'Verified',
  'verdict.title.unverified': 'Unverified',
  'verdict.title.cheated': 'Cheating found',
  'verdict.all-true': 'Both fleets were legal, and every answer was true.',
  'verdict.you-lied': 'Your side lied. {lie}',
  'verdict.opponent-lied': '{opponent} lied. {lie}',
  'verdict.yours-unrevealed': 'The check needs both fleets, and yours was not revealed.',
  'verdict.unrevealed': '{player} has not revealed a fleet, so it could not be checked.',

  'summary.label': 'Summary',
  'summary.you': 'You',
  'summary.them': 'Them',
  'summary.shots': 'Shots',
  'summary.accuracy': 'Accuracy',
  'summary.series': 'Series',
  'summary.review': 'Review',

  'rematch.button': 'Rematch',
  'rematch.open': 'Another match?',
  'rematch.asked': 'Waiting for {opponent} to accept the rematch.',
  'rematch.offered': '{opponent} wants a rematch.',
  'rematch.opponent-left': '{opponent} has left.',
} as const;
