/** Placing a fleet before a match. */
export const matchSetup = {
  'setup.opponent-ready': 'Fleet in position',
  'setup.opponent-placing': 'Still placing ships',
  'setup.random': 'Random',
  'setup.ready': 'Ready',
  'setup.fits.h': 'The {ship} fits at {cell}, across.',
  'setup.fits.v': 'The {ship} fits at {cell}, down.',

  'setup.save': 'Save fleet',
  'setup.use-saved': 'Use saved fleet',
  'setup.is-saved': 'This is your saved fleet.',
  'setup.seen': 'This opponent has seen this fleet before.',
  'setup.saved-seen': 'This opponent has seen your saved fleet.',
  'setup.both-seen': 'This opponent has seen both this fleet and your saved one.',

  'gesture.mouse': 'Mouse',
  'gesture.keyboard': 'Keyboard',
  'gesture.choose': 'Choose',
  'gesture.choose.mouse': 'Point at a ship',
  'gesture.move': 'Move',
  'gesture.move.mouse': 'Drag it',
  'gesture.move.keyboard': '<kbd>Enter</kbd> lifts, drops',
  'gesture.turn': 'Turn',
  'gesture.turn.mouse': 'Click it',
  'gesture.put-back': 'Put back',
  'gesture.put-back.mouse': 'Drop outside',

  'send-away.button': 'Send away',
  'send-away.title': 'Not who you invited?',
  'send-away.text': '{opponent} loses the seat, and you go back to waiting for a guest.',
  'send-away.confirm': 'Yes, send them away',
  'send-away.cancel': 'Let them stay',
} as const;
