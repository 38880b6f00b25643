/** The questions asked of a player who resigns, leaves or closes the window. */
export const leaving = {
  'leave.button': 'Leave',
  'leave.stay': 'Stay',
  'leave.keep': 'Keep for later',
  'leave.for-good': 'Leave for good',

  'leave.match.title': 'Leave the match?',
  'leave.match.resign': 'Resign and leave',
  'leave.match.closing-title': 'Close during the match?',
  'leave.match.resign-and-close': 'Resign and close',
  'leave.match.keeping': 'If you keep the match, you can resume it from the home screen.',
  'leave.match.computer-waits': 'The computer will wait.',
  'leave.match.opponent-may-claim': 'Your opponent may claim the win while you are away.',
  'leave.match.resigning-untold':
    'You are not connected: if you resign, your opponent is not told yet.',
  'leave.match.leaving-untold':
    'You are not connected: if you leave for good, your opponent is not told.',

  'leave.untold.title': 'Leave before they know?',
  'leave.untold.text':
    'You are not connected, so your opponent has not been told how the match ended.',
  'leave.untold.by-itself': 'If you leave, the app keeps trying to tell them while it is open.',
  'leave.untold.by-resume': 'To tell them later, choose Resume on the home screen.',
  'leave.untold.confirm': 'Leave anyway',

  'leave.race.title': 'Leave the race?',
  'leave.race.text':
    'It goes on without you. If you keep your seat, you can resume it from the home screen while the race lasts.',
  'leave.server-race.text':
    'It goes on without you. If you keep your seat, you can resume it from the home screen, until {seconds, plural, one {# second} other {# seconds}} after the last racer goes.',
  'leave.last-racer.title': 'Leave as the last racer?',
  'leave.last-racer.closing-title': 'Close as the last racer?',
  'leave.last-racer.text':
    'Nobody else is here. Unless someone is back within {seconds, plural, one {# second} other {# seconds}}, the server ends the race, and it cannot be resumed.',
  'leave.last-racer.keep': 'Keep for {seconds, plural, one {# second} other {# seconds}}',
  'leave.race-alone.title': 'Give up this round?',
  'leave.race-alone.text': 'A race alone is not kept.',
  'leave.race-alone.confirm': 'Give up',
  'leave.referee.title': 'End the race?',
  'leave.referee.closing-title': 'Close and end the race?',
  'leave.referee.text': 'You are the host, so the race ends for everyone.',
  'leave.referee.confirm': 'End the race',

  'resign.button': 'Resign',
  'resign.title': 'Give up this match?',
  'resign.text': 'Your opponent wins and both fleets are revealed. You can still play a rematch.',
  'resign.confirm': 'Yes, resign',
  'resign.cancel': 'Play on',
} as const;
