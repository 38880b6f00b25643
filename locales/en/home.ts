/** The home screen and its saved games. */
export const home = {
  'home.lead': 'Two hidden fleets, and every answer checked.',
  'home.computer': 'Play the computer',
  'home.level': 'Computer level',

  'home.tips': 'How to play',
  'home.tip.hide.title': 'Hide your fleet',
  'home.tip.hide.text': 'Place your ships where your opponent will not think to look.',
  'home.tip.fire.title': 'Take turns to fire',
  'home.tip.fire.text': 'Pick a cell in enemy waters. The answer is miss, hit or sunk.',
  'home.tip.sink.title': 'Sink them all',
  'home.tip.sink.text': 'Hit every cell of a ship to sink it. The last fleet afloat wins.',

  'second-copy.title': 'This is a second copy',
  'second-copy.text':
    'Battleship was already open, and your name, saved games and history are safe in that copy. This one keeps its own, and shows them whenever it is opened beside the first.',

  'saved.title': 'Saved games',
  // A race has no opponent, so `opponent` is its address.
  'saved.race': '<strong>Race</strong> at {opponent}',
  'saved.race-progress': 'Round {number} · total {total} · {day, date, ::MMMd}',
  'saved.match-progress':
    'Match {number} · {shots, plural, one {# shot} other {# shots}} · {day, date, ::MMMd}',
  'saved.match-over': 'Match {number} · over · {day, date, ::MMMd}',
  'saved.untold': 'Resume to tell your opponent how it ended.',
  'saved.delivering': 'Trying to tell your opponent how it ended.',
  'saved.resume': 'Resume',
  'saved.discard': 'Discard',
  'saved.discard.series.title': 'Discard this series?',
  'saved.discard.series.text': 'Your series with {opponent} is deleted, and cannot be resumed.',
  'saved.discard.race.title': 'Discard this race?',
  'saved.discard.race.text':
    'Your seat in the race at {opponent} is given up, and your total with it.',
  'saved.discard.confirm': 'Yes, discard',
  'saved.discard.cancel': 'Keep it',
} as const;
