/** Why a move in a melee was refused. */
export const meleeErrors = {
  'melee-error.nowhere-to-land':
    '{cell} has already been fired at on every other board. Pick another cell.',
  'melee-error.sunk': 'Your fleet has sunk, so you are watching until the next melee.',
  'melee-error.full': 'All {limit} seats are taken, so there is no room for another player.',
  'melee-error.chat-too-fast': 'That is a lot of messages. Wait a few seconds, then send it again.',
  'melee-error.chat-full': 'That is all the chat that one melee holds.',
} as const;
