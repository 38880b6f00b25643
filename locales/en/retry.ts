/** Playing on, unscored, from a step of a review. */
export const retry = {
  'retry.button': 'Retry from here',
  'retry.again': 'Try again',
  'retry.back': 'Back to the review',
  'retry.no-fleet-fits':
    'No fleet could have given the answers up to here, so there is nothing to play on against. Try an earlier shot.',

  'retry.title': 'Retry from shot {shot}',
  'retry.match-subtitle': '{level} level · {rules}',
  'retry.unscored.title': 'Not scored',
  'retry.unscored.text': 'This is practice. Nothing is saved, and you can leave at any time.',
  'retry.stand-in':
    'A fleet in this game was never truly shown, so its ships are placed to fit the answers.',

  'retry.story.faster':
    'You sank the fleet in {shots} shots against {original} in the original game: {gap, plural, one {one shot} other {# shots}} faster.',
  'retry.story.level': 'You sank the fleet in {shots} shots, just as in the original game.',
  'retry.story.slower':
    'You sank the fleet in {shots} shots against {original} in the original game: {gap, plural, one {one shot} other {# shots}} slower.',
  'retry.story.only-now': 'You sank the fleet in {shots} shots. In the original game it got away.',
  'retry.story.only-then':
    'The fleet got away this time. In the original game it was sunk in {original} shots.',
  'retry.story.neither': 'The fleet got away, as it did in the original game.',
  'retry.figure.shots': 'Shots in this try',
  'retry.figure.original': 'Original shots',
} as const;
