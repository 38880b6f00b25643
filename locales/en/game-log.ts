/** The log of shots and chat beside the boards, and the box to write in. */
export const gameLog = {
  'log.title': 'Log',
  'log.label': 'Game log',
  'log.empty': 'No shots yet.',
  'log.divider.match': 'Match {number}',
  'log.divider.round': 'Round {number}',
  'log.you': 'You',
  'player.named-you': 'Player “{name}”',
  'log.shot.miss': 'Miss',
  'log.shot.hit': 'Hit',
  'log.shot.sunk': 'Sank {ship}',

  'chat.private-to': 'Private, to {player}',
  // The `player` above, in a line that was sent to this one.
  'chat.to-you': 'you',
  'chat.heard': '{player} says: {text}',
  'chat.heard-privately': '{player} says privately: {text}',
  'chat.box': 'Message',
  'chat.placeholder': 'Say something',
  'chat.send': 'Send',
  'chat.counter-over': '{count} of {total}<strong>: too long to send</strong>',
  'chat.closed': 'Chat is closed: nobody is left to read it.',
  'chat.muted': 'Chat hidden',
  'chat.hidden': '{count} hidden',
  'chat.hide': 'Hide chat',
  'chat.show-meaning': 'Show what others say',
  'chat.hide-meaning': 'Hide what others say',
} as const;
