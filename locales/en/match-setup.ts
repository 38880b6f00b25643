/** Placing a fleet before a match. */
export const matchSetup = {
  'setup.title': 'Place your ships',
  'setup.opponent-ready': '{opponent} is ready',
  'setup.opponent-placing': '{opponent} is placing ships',
  'setup.picker': 'Pick a fleet',
  'setup.random': 'Random',
  'setup.last': 'Last used',
  'setup.saved': 'Saved',
  'setup.ready': 'Ready',
  'setup.fits.h': 'The {ship} fits at {cell}, across.',
  'setup.fits.v': 'The {ship} fits at {cell}, down.',

  'setup.save': 'Save fleet',
  'setup.is-saved': 'This is your saved fleet.',
  'setup.seen': 'This opponent has seen this fleet before.',
  'setup.saved-seen': 'This opponent has seen your saved fleet.',
  'setup.both-seen': 'This opponent has seen both this fleet and your saved one.',

  'gesture.move': 'Drag a ship to move it.',
  'gesture.turn': 'Click or tap a ship to turn it.',
  'gesture.keys':
    'Or use the arrow keys. <kbd>Enter</kbd> lifts and drops a ship, and <kbd>R</kbd> turns it.',

  'send-away.button': 'Send away',
  'send-away.title': 'Not who you invited?',
  'send-away.text': '{opponent} leaves the game, and you wait for someone else to join.',
  'send-away.confirm': 'Yes, send them away',
  'send-away.cancel': 'Let them stay',
} as const;
