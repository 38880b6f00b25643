/** How a round of a race ended, how it measures up, and the verdict on its referee. */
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

  'race-story.won.ahead': 'You got there first, {hits} ahead of {player}.',
  'race-story.won.faster': 'You were {shots} faster than the expert!',
  'race-story.won.level': 'You were as fast as the expert.',
  'race-story.won.behind': 'You finished {shots} behind the expert.',
  'race-story.got-away': 'The fleet got away',
  'race-story.to-go': 'You had {hits} still to go.',

  'race-best.first': 'Your first win racing alone!',
  'race-best.shots': 'Your best yet: {shots} shots!',
  'race-best.time': 'Your fastest yet: {time}!',
  'race-best.both': 'Your best yet: {shots} shots in {time}!',

  'race-solo.time': 'Time',
  'race-solo.par': 'Expert’s par',
  'race-solo.fewest-shots': 'Fewest shots',
  'race-solo.best-time': 'Best time',
  'race-solo.to-beat': 'Your best so far: {shots} shots, and a time of {time}.',
  'race-solo.spoken-time': 'Your time was {seconds, plural, one {# second} other {# seconds}}.',

  'race-verdict.all-true': 'The fleet was legal, and every answer was true.',
  'race-verdict.lied': 'The referee lied. {lie}',
  'race-verdict.unrevealed': 'The referee has not revealed the fleet, so it could not be checked.',
} as const;
