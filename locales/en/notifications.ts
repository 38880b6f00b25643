/** Calls a player who is looking elsewhere, by a notification and a mark in the window's title. */
export const notifications = {
  'notification.window-title': '● {mark} – {title}',

  // A name may go in a headline but never in advice: some desktops read that as markup.
  'notification.round.mark': 'Round starting',
  'notification.round.headline': 'Round {round} of the race is starting',
  'notification.round.advice': 'Sink the fleet first.',
  'notification.guest.mark': 'Guest arrived',
  'notification.guest.headline': '{opponent} has joined your game',
  'notification.guest.advice': 'Place your fleet.',
  'notification.turn.mark': 'Your turn',
  'notification.turn.headline': 'Your turn against {opponent}',
  'notification.turn.advice': 'Choose a cell to fire at.',
  'notification.late-shot.mark': 'Fire now',
  'notification.late-shot.headline': 'Your time against {opponent} is running out',
  'notification.late-shot.advice': 'Fire now, or your opponent can claim the win.',
  'notification.late-ready.mark': 'Press Ready',
  'notification.late-ready.headline': '{opponent} is waiting for your fleet',
  'notification.late-ready.advice': 'Press Ready now, or your opponent can end the match.',
} as const;
