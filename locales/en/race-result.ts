/** How a round of a race ended, and the verdict on its referee. */
export const raceResult = {
  'race-result.no-winner': 'No winner',
  'race-result.won': 'You sank the fleet in {shots, plural, one {# shot} other {# shots}}.',
  'race-result.beaten': '{player} sank the fleet first.',
  // The `player` above, when the referee named nobody.
  'race-result.a-rival': 'A rival',
  'race-result.out-of-misses': 'You ran out of misses.',
  'race-result.everyone-out': 'Everyone is out.',
  'race-result.nobody-sank': 'Nobody sank the fleet.',
  'race-result.stalled': 'The referee stopped waiting for a shot.',
  'race-result.cheated': 'The referee was caught cheating.',
  'race-result.unfinished': 'The round was not finished.',

  'race-verdict.all-true': 'The fleet was legal, and every answer was true.',
  'race-verdict.lied': 'The referee lied. {lie}',
  'race-verdict.unrevealed': 'The referee has not revealed the fleet, so it could not be checked.',
} as const;
