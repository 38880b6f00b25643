/** The titles around a board, the banner over it, and what a screen reader calls its cells. */
export const board = {
  'board.title.own': 'Your fleet',
  'board.title.enemy': 'Enemy waters',
  'board.title.named': '{player}’s fleet',
  'board.ships.own': 'Ships in your fleet',
  'board.ships.enemy': 'Ships in enemy waters',
  'board.ships.named': 'Ships in {player}’s fleet',
  'board.afloat': '{afloat} of {total} afloat',
  'board.last-ship': 'Last ship!',
  'board.ship.afloat': '{ship}, afloat',
  'board.ship.sunk': '{ship}, sunk',

  'banner.sunk.enemy': 'You sank the {ship}!',
  'banner.sunk.own': 'You lost your {ship}!',
  'banner.sunk.named': '{player}’s {ship} is sunk!',
  'banner.left.enemy':
    '{count, plural, =0 {That was the last one} =1 {Just one more to find!} other {# ships to go}}',
  'banner.left.own':
    '{count, plural, =0 {That was your last ship} =1 {You are down to your last ship!} other {You have # ships left}}',

  'board.cell.water': '{cell}, water',
  'board.cell.unexplored': '{cell}, unexplored',
  'board.cell.beside-ship': '{cell}, water, next to a ship',
  'board.cell.must-be-water': '{cell}, must be water',
  'board.cell.ship': '{cell}, {ship}',
  'board.cell.miss': '{cell}, miss',
  'board.cell.hit': '{cell}, hit',
  'board.cell.sunk': '{cell}, sunk {ship}',
  'board.cell.sunk-unknown': '{cell}, sunk ship',

  'heat.scale.exact': 'Chance of a hit',
  'heat.scale.estimated': 'Estimated chance',
  'heat.cell.exact': '{chance} chance',
  'heat.cell.estimated': 'about {chance} chance',
  'heat.likeliest.exact': '{chance} chance, likeliest',
  'heat.likeliest.estimated': 'about {chance} chance, likeliest',

  'coach.title': 'Coach',
  'coach.purpose': 'Shows the chance of a hit on each cell in enemy waters.',
  'coach.thinking': 'Thinking…',
  'coach.likeliest': 'Likeliest: <strong>{cell}</strong>, <strong>{chance}</strong>',
  'coach.likeliest-tied': 'Likeliest: <strong>{cell}</strong>, <strong>{chance}</strong> (tied)',
} as const;
