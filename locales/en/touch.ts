/** Instructions for fingers, and the controls that only a small screen has. */
export const touch = {
  'touch.pick': 'Tap a cell to aim.',
  'touch.aimed': 'Tap {cell} again, or press Fire.',
  'touch.aim-first': 'Tap a cell in enemy waters first. Then press Fire.',
  'touch.turn': 'Tap a ship to turn it.',
  'touch.chosen': 'Tap the water to move the {ship} there.',
  'touch.arrange': 'Drag your ships, or tap to turn them. Then press Ready.',
  'touch.hint': 'Their ships are hiding in enemy waters. Tap a cell to aim, and again to fire.',
  'touch.how-to-play.match':
    'Take turns to fire. Tap a cell in enemy waters to aim, and tap it again to fire.',
  'touch.how-to-play.race':
    'There are no turns. Tap a cell to aim, and tap it again to fire, as fast as you can.',
  'touch.how-to-play.melee':
    'Everyone picks a cell at once: tap it to aim, and again to fire. Your pick lands on every rival’s board.',

  'small-map.enlarge': 'Show {board}',
  'drawer.menu': 'Menu',
  'drawer.chat': 'Chat',
  'drawer.unread': '{count, plural, one {# new line} other {# new lines}}',
} as const;
