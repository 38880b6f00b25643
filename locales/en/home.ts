/** The home screen and its saved games. */
export const home = {
  'home.lead': 'Hide your ships. Find theirs. Sink them all!',
  'home.level': 'Computer level',

  'home.ways': 'Ways to play',
  'way.computer.name': 'Play the computer',
  'way.computer.text': 'Start a battle right now.',
  'way.two-players.name': 'Two players',
  'way.two-players.text': 'Share this computer.',
  'way.host.name': 'Host a game',
  'way.host.text': 'Invite a friend to a battle.',
  'way.join.name': 'Join a game',
  'way.join.text': 'A friend has invited you.',
  'way.melee.name': 'Melee',
  'way.melee.text': 'Three to six fire at once.',
  'way.race.name': 'Race',
  'way.race.text': 'Sink a fleet the fastest.',

  'second-copy.title': 'Battleship is open twice',
  'second-copy.text':
    'Your name, saved games and history are safe in the window that was opened first. This second window keeps its own.',

  'saved.title': 'Saved games',
  // A race has no opponent, so `opponent` is its address.
  'saved.race': '<strong>Race</strong> at {opponent}',
  'saved.race-progress': 'Round {number} · total {total} · {day, date, ::MMMdjm}',
  'saved.melee':
    '{count, plural, =0 {<strong>Melee</strong>} other {<strong>Melee</strong> with {names}}}',
  'saved.melee-lobby': 'Not begun · {day, date, ::MMMdjm}',
  'saved.melee-progress': 'Melee {number} · total {total} · {day, date, ::MMMdjm}',
  'saved.melee-urgent':
    'Resume now! The others wait only {seconds, plural, one {# second} other {# seconds}} for you.',
  'saved.computer-terms': '{level} · {rules}',
  'saved.match-progress':
    'Match {number} · {shots, plural, one {# shot} other {# shots}} · {day, date, ::MMMdjm}',
  'saved.match-over': 'Match {number} · over · {day, date, ::MMMdjm}',
  'saved.untold': 'Resume to tell your opponent how it ended.',
  'saved.delivering': 'Trying to tell your opponent how it ended.',
  'saved.resume': 'Resume',
  'saved.discard': 'Discard',
  'saved.discard.series.title': 'Discard this game?',
  'saved.discard.series.text':
    'Your game with {opponent} is deleted, and you cannot go back to it.',
  'saved.discard.race.title': 'Discard this race?',
  'saved.discard.race.text': 'You lose your place and your points in the race at {opponent}.',
  'saved.discard.melee.title': 'Discard this melee?',
  'saved.discard.melee.text':
    'You lose your place and your points, and the others go on without you.',
  'saved.discard.confirm': 'Yes, discard',
} as const;
