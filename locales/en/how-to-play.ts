/** How to play, and the hints of a first game. */
export const howToPlay = {
  'how-to-play.title': 'How to play',
  'how-to-play.match.hide': 'Hide your ships on your board. Your opponent hides theirs.',
  'how-to-play.match.fire': 'Take turns to fire. Pick a cell in enemy waters, or type it, like B7.',
  'how-to-play.race.hide': 'A fleet of ships is hidden in enemy waters.',
  'how-to-play.race.fire':
    'There are no turns. Pick a cell, or type it, like B7, as fast as you can.',
  'how-to-play.sink':
    'When you hit a ship, try the cells next to it. Hit all of its cells to sink it.',
  'how-to-play.match.win': 'Sink all of their ships before they sink yours, and you win.',
  'how-to-play.race.win': 'Be the first to sink every ship, before you run out of misses.',
  'how-to-play.mark.miss': 'Miss',
  'how-to-play.mark.hit': 'Hit',
  'how-to-play.mark.sunk': 'Sunk',

  'hint.title': 'Hint',
  'hint.stop': 'No more hints',
  'hint.restart': 'Show the hints again',
  'hint.place': 'Your opponent cannot see your ships. Move them if you like, or just press Ready.',
  'hint.fire': 'Their ships are hiding in enemy waters. Pick any cell there to fire at it.',
  'hint.miss': 'Splash! A white ring means only water. Next time, try a cell further away.',
  'hint.hit':
    'You found a ship! The rest of it is above, below or beside that cell. Fire there next.',
  'hint.sunk':
    'One down! The little ships under their board show which are left. Sink them all to win.',
} as const;
