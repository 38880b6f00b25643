/** Joining a game by its address, from those nearby, or from a server's lobby. */
export const joining = {
  'joining.title': 'Join a game',
  'joining.lead': 'Type or paste an address, room address or invite.',
  'joining.address': 'Address',
  'joining.join': 'Join',
  'joining.recent': 'Recent',
  'joining.connecting': 'Connecting…',
  'joining.slow': 'The link is slow. Still connecting…',
  'joining.other-version': 'Another version',

  'joining.tips': 'Finding the host',
  'joining.tip.host.title': 'One of you hosts',
  'joining.tip.host.text': 'Your friend presses Host a game, and sends you what it shows.',
  'joining.tip.distance.title': 'Near or far',
  'joining.tip.distance.text': 'Share a Wi-Fi or VPN, or meet in their room on a server.',
  'joining.tip.codes.title': 'Compare codes',
  'joining.tip.codes.text': 'Once you are in, both windows show the same safety code.',

  'nearby.title': 'Nearby games',
  'nearby.turn-on': 'Turn on',
  'nearby.turn-off': 'Turn off',
  'nearby.found': '{count} found on this network.',
  'nearby.empty.looking': 'Looking on this network…',
  'nearby.empty.looked': 'None found yet. Some networks hide games, but an address still works.',
  'nearby.empty.off': 'Looking for games is off.',
  'nearby.empty.disabled': 'Turned off by the command line.',
  'nearby.empty.unavailable': 'Not available on this network. An address still works.',
  'nearby.empty.denied':
    'This Mac keeps Battleship off your network. In System Settings, open Privacy & Security, then Local Network, and turn on Battleship or the terminal that started it.',

  'lobby.title': 'Server lobby',
  'lobby.browse': 'Browse',
  'lobby.purpose': 'See who is waiting for an opponent there.',
  'lobby.asking': 'Asking the server…',
  'lobby.empty': 'No game is listed yet. A private room is joined by its address.',
  'lobby.found': '{count, plural, one {# game has} other {# games have}} a free seat.',
} as const;
