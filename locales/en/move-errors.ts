/** Why a move was refused. */
export const moveErrors = {
  // A refusal that the player need not hear of, such as that of a second click.
  'move.moot': 'That is not possible just now.',
  'move.repeat': 'You have already fired at {cell}. Pick another cell.',
  'move.not-your-turn': 'It is not your turn yet.',
  'move.early-claim': 'Your opponent still has time.',
  'move.catching-up': 'The saved game has to catch up with your opponent first.',
  'move.lost':
    'This saved game lost a move that your opponent already has, so it cannot go on. Nobody is at fault. Choose Leave to end it, and start a new game.',

  'move.before-ready': 'Press Ready first. Then you can fire.',
  'move.match-over': 'The match is over.',
  'move.wasted': '{cell} must be water, since ships may not touch. Pick another cell.',
  'move.not-in-round': 'You are not in a round yet.',
  'move.before-go': 'Firing begins after the countdown.',
  'move.out-of-misses': 'You are out of misses until the next round.',
  'move.round-over': 'The round is over.',
  'move.race-over': 'The race is over.',
} as const;
