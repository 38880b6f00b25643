/** The maps of where a player tends to hide and to fire first. */
export const habits = {
  'habits.title': 'Your habits',
  'habits.hiding.title': 'Where you hide',
  'habits.firing.title': 'Where you fire first',
  'habits.hiding.scale': 'How often a ship of yours was there',
  'habits.firing.scale': 'How often it was among your first {shots} guesses',
  'habits.cell': 'in {count} of {games, plural, one {# match} other {# matches}}',

  'habits.too-few': 'It is too soon to tell a habit from chance.',
  'habits.hiding.play-more': 'Play {count, plural, one {# more match} other {# more matches}}.',
  'habits.firing.play-more':
    'Play {count, plural, one {# more match} other {# more matches}} without the coach.',
  'habits.none': 'No habit stands out in {games} recent matches.',
  'habits.keep-it-up': 'Keep them guessing!',

  'habits.hides.same': 'You hid in the very same cells in {count} of {games} recent matches.',
  'habits.hides.clump': 'Your ships huddled together in {count} of {games} recent matches.',
  'habits.hides.border': 'Your ships hugged the border in {count} of {games} recent matches.',
  'habits.hides.middle': 'Your ships crowded the middle in {count} of {games} recent matches.',
  'habits.hides.top': 'Your ships kept to the top half in {count} of {games} recent matches.',
  'habits.hides.bottom': 'Your ships kept to the bottom half in {count} of {games} recent matches.',
  'habits.hides.left': 'Your ships kept to the left half in {count} of {games} recent matches.',
  'habits.hides.right': 'Your ships kept to the right half in {count} of {games} recent matches.',
  'habits.cure.same': 'Anyone who remembers will never miss. Move every ship before each match.',
  'habits.cure.clump': 'Finding one gives the others away. Spread them out.',
  'habits.cure.region':
    'Anyone who notices will look there first. Put some ships where the map is dark.',

  'habits.fires.same': 'You began on the very same cell in {count} of {games} recent matches.',
  'habits.fires.border': 'You began on the border in {count} of {games} recent matches.',
  'habits.fires.middle': 'You began in the middle in {count} of {games} recent matches.',
  'habits.fires.top': 'You began in the top half in {count} of {games} recent matches.',
  'habits.fires.bottom': 'You began in the bottom half in {count} of {games} recent matches.',
  'habits.fires.left': 'You began in the left half in {count} of {games} recent matches.',
  'habits.fires.right': 'You began in the right half in {count} of {games} recent matches.',
  'habits.cure.firing': 'Anyone who notices will hide elsewhere. Start somewhere new now and then.',
} as const;
