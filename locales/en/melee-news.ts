/** What happens in a melee, and how it ends. A `player` may be several names. */
export const meleeNews = {
  'melee.news.you-missed': 'You missed at {cell}.',
  'melee.news.you-hit': 'You hit {hits, plural, =1 {a ship} other {# ships}} at {cell}.',
  'melee.news.you-score': 'You score {points}!',
  'melee.news.you-share': 'You and {count, plural, =1 {{player}} other {# others}} score {points}!',
  'melee.news.they-score':
    '{count, plural, =1 {{player} scores} =2 {{player} score} other {# others score}} {points}.',
  'melee.news.no-score': 'Nobody scores.',
  'melee.news.you-sank': 'You sank {player}’s {ship}!',
  'melee.news.they-lost': '{player} lost their {ship}.',
  'melee.news.you-lost': 'You lost your {ship}.',
  'melee.news.you-took': 'Your {ship} was hit.',
  'melee.news.fleet-sunk': '{player}’s whole fleet is sunk.',
  'melee.news.own-fleet-sunk': 'Your whole fleet is sunk.',
  'melee.news.left': '{player} left the melee.',
  'melee.news.silent': '{player} did not answer in time, and is out.',
  'melee.news.cheated': '{player} cheated, and is out. {cheat}',
  'melee.departures': 'Out of the melee',

  'log.divider.melee': 'Melee {number}',
  'melee.log.volley': 'Volley {volley}',
  'melee.log.pick': '{player}: {cell}, {hits, plural, =0 {miss} one {# hit} other {# hits}}.',
  'melee.banner.left':
    '{count, plural, =0 {That was {player}’s last one} other {{player} has # left}}',
  'melee.reply.player':
    '{player}: {points, plural, one {# point} other {# points}}, {afloat, plural, one {# ship} other {# ships}} afloat.',
  'melee.reply.wounds': 'Hit at {cells}.',

  'melee.spoken.lobby': 'Melee {number}.',
  'melee.spoken.joined': '{player} joined.',
  'melee.spoken.gone': '{player} left.',
  'melee.spoken.begun': 'The melee begins, against {player}.',
  'melee.spoken.pick': 'Pick a cell.',
  'melee.spoken.seconds': '{seconds, plural, one {# second} other {# seconds}} left.',

  'melee.end.you-share': 'You share the win!',
  'melee.end.they-share': '{count, plural, =2 {{player}} other {# players}} share the win',
  'melee.end.points':
    '{count, plural, one {Won} other {Tied}} with {points, plural, one {# point} other {# points}}.',
  'melee.end.you-survived': 'Your fleet was the last afloat, for a bonus of {bonus}.',
  'melee.end.they-survived': '{player}’s fleet was the last afloat, for a bonus of {bonus}.',
  'melee.end.none-survived': 'No fleet stayed afloat, so there is no bonus.',
  'melee.end.you-came': 'You came {place} with {points, plural, one {# point} other {# points}}.',
  'melee.end.again': 'Another melee?',
  'melee.end.alone': 'Everyone else stopped answering, so this melee has no winner.',
  'melee.end.left-behind': 'The others could not reach you in time, and played on without you.',
  'melee.end.lost-moves':
    'Your saved game is missing moves that you had made, so it cannot go on. Nobody is at fault.',
  'melee.end.join-next': 'Press Rematch to join the next melee.',

  'melee.podium': 'Podium',
  'melee.points': '{points, plural, one {# point} other {# points}}',
  'melee.place': '{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
  'melee.figure.place': 'Your place',
  'melee.figure.points': 'Your points',
  'melee.figure.total': 'Your total',
} as const;
