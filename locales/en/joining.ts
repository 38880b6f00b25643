/** Joining a game by its address, from those nearby, or from a server's lobby. */
export const joining = {
  'joining.title': 'Join a game',
  'joining.lead': 'Pick a nearby game, or type the address that your friend sent you.',
  'joining.address': 'Address',
  'joining.join': 'Join',
  'joining.recent': 'Recent',
  'joining.connecting': 'Connecting…',
  'joining.slow': 'The connection is slow. Still trying…',
  'joining.other-version': 'Another version',

  'joining.tips': 'Cannot find the game?',
  'joining.tip.host.title': 'One of you hosts',
  'joining.tip.host.text':
    'Your friend presses Host a game, and sends you the address that it shows.',
  'joining.tip.distance.title': 'Near or far',
  'joining.tip.distance.text':
    'Use the same Wi-Fi. If you are in different homes, your friend presses Open to the internet first.',

  'listed-melee.title': 'Melee',
  'listed-melee.waiting': 'Melee, getting ready',
  'listed-melee.playing': 'Melee, join the next one',
  'listed-melee.players': '{count, plural, one {# player} other {# players}}: {names}',

  'nearby.title': 'Nearby games',
  'nearby.turn-on': 'Turn on',
  'nearby.turn-off': 'Turn off',
  'nearby.found': '{count} found on this network.',
  'nearby.empty.looking': 'Looking on this network…',
  'nearby.empty.looked': 'None found yet. Some networks hide games, but an address still works.',
  'nearby.empty.off': 'Looking for games is off.',
  'nearby.empty.disabled': 'Turned off when Battleship was started.',
  'nearby.empty.unavailable': 'Not available on this network. An address still works.',
  'nearby.empty.denied':
    'This Mac keeps Battleship off your network. In System Settings, open Privacy & Security, then Local Network, and turn on Battleship or the terminal that started it.',

  'lobby.title': 'Games on a server',
  'lobby.browse': 'Show games',
  'lobby.purpose': 'A server is a meeting place. See who is waiting there.',
  'lobby.asking': 'Asking the server…',
  'lobby.empty': 'No game is listed yet. A private room is joined by its address.',
  'lobby.found': '{count, plural, one {# game has} other {# games have}} a free seat.',
} as const;
