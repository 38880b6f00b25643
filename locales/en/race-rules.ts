/** The rules of a race in words, for a player who is `alone` or has `rivals`. */
export const raceRules = {
  'race-rules.title': 'How to race',
  'race-rules.fleet.title': 'One hidden fleet',
  'race-rules.fleet.alone': 'The app is the referee, and hides a fleet: {fleet}',
  'race-rules.fleet.rivals':
    'The app is the referee, and hides a fleet: {fleet} Everyone hunts it on a board of their own.',
  'race-rules.reload.title': 'No turns',
  'race-rules.reload.text':
    'After each shot you reload for {seconds, plural, one {# second} other {# seconds}}.',
  'race-rules.misses.title': 'Mind your misses',
  'race-rules.misses.alone':
    'After {misses, plural, one {# miss} other {# misses}} the round is lost.',
  'race-rules.misses.rivals':
    'After {misses, plural, one {# miss} other {# misses}} you are out, and watch.',
  'race-rules.winning.alone': 'Sink it all to win',
  'race-rules.winning.rivals': 'First to sink it wins',
  'race-rules.scoring': 'A win scores {win}, and anything else {loss}.',
  'race-rules.chat.title': 'Chat goes to everyone',
  'race-rules.chat.text': 'Write “@name: text” to reach one racer only.',
} as const;
