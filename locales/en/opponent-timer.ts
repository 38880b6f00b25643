/** The countdown for a player who is away or idle. It leads to a `win`, or to an `end` with none. */
export const opponentTimer = {
  'timer.label': 'Wait',
  'timer.reason.away': '{opponent} is away.',
  'timer.reason.answer': '{opponent} has not answered your shot.',
  'timer.reason.ready': '{opponent} has not placed a fleet.',
  'timer.reason.shot': '{opponent} has not fired.',
  'timer.absent':
    'While this app was asleep or closed, {opponent} may have claimed the win. So you cannot claim it too.',
  'timer.due': 'Time is up.',
  'timer.keep-waiting': 'Keep waiting',
  'timer.claim.win': 'Claim the win',
  'timer.claim.end': 'End the match',
  // The countdown is shown beneath these two.
  'timer.counting.win': 'You can claim the win in',
  'timer.counting.end': 'You can end the match in',

  'timer.spoken-counting.win':
    'You can claim the win in {seconds, plural, one {# second} other {# seconds}}.',
  'timer.spoken-counting.end':
    'You can end the match in {seconds, plural, one {# second} other {# seconds}}.',
  'timer.spoken-due.win': 'Time is up. You can claim the win, or keep waiting.',
  'timer.spoken-due.end': 'Time is up. You can end the match, or keep waiting.',
  'timer.spoken-stopped': 'The countdown has stopped.',

  // The player's own countdown. It is shown beneath the first two.
  'deadline.label': 'Your time',
  'deadline.counting.shot': 'Fire soon. {opponent} can claim the win in',
  'deadline.counting.ready': 'Press Ready soon. {opponent} can end the match in',
  'deadline.spoken-counting.shot':
    'Fire soon. {opponent} can claim the win in {seconds, plural, one {# second} other {# seconds}}.',
  'deadline.spoken-counting.ready':
    'Press Ready soon. {opponent} can end the match in {seconds, plural, one {# second} other {# seconds}}.',
  'deadline.due.shot': 'Your time is up. Fire now, before {opponent} claims the win.',
  'deadline.due.ready': 'Your time is up. Press Ready now, before {opponent} ends the match.',
} as const;
