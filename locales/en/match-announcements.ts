/** What only a screen reader is told during a match. */
export const matchAnnouncements = {
  'spoken.match': 'Match {number} against {opponent}, {rules} rules.',
  'spoken.arrange': 'Place your ships, then press Ready. Type help in the Target box.',
  'spoken.new-layout': 'New layout: {ships}.',
  'spoken.ship-at': '{ship} {cells}',
  'spoken.ship-moved': '{ship} moved: {cells}.',
  'spoken.ship-turned': '{ship} turned: {cells}.',
  'spoken.opponent-ready': '{opponent} is ready.',
  'spoken.in-position': 'Your fleet is in position. Waiting for {opponent}.',
  'spoken.turn.first': 'Your turn.',
  'spoken.turn.again': 'Fire again.',
  'spoken.salvo.first': 'Your turn: {shots, plural, one {# shot} other {# shots}} left.',
  'spoken.salvo.again': 'Fire again: {shots, plural, one {# shot} other {# shots}} left.',
  'spoken.shot-waits': 'Your shot at {cell} waits for its answer.',
  'spoken.their-turn': 'Their turn.',
} as const;
