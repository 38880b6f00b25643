/** The state of the link during a game, and why the game can be trusted. */
export const connection = {
  'connection.status.connected': 'Connected',
  'connection.status.reconnecting': 'Reconnecting',
  'connection.status.closed': 'Disconnected',
  'connection.latency': 'Connected · {milliseconds} ms',
  'connection.slow': 'Slow connection',
  'connection.slow-latency': 'Slow connection · {seconds, number, ::.0} s',
  'connection.spoken.connected': 'You are connected again.',
  'connection.spoken.reconnecting': 'Connection lost. Reconnecting.',
  'connection.spoken.closed': 'Disconnected.',

  'connection.label': 'Connection',
  'connection.dropped': 'Connection lost',
  'connection.closed': 'Disconnected',
  'connection.match-outlook': 'Your game is safe. Battleship keeps trying to reconnect.',
  'connection.host-outlook':
    'Your game is safe. Your friend reconnects unless your address has changed. If in doubt, send it again.',
  'connection.race-outlook': 'Battleship keeps trying to get you back in. The others race on.',
  'connection.new-address': 'Host’s address, if it changed',
  'connection.redial': 'Try this address',
  'connection.room-moved': 'Your room has a new address. Send it to your opponent.',
  'connection.port-moved':
    'Your address has changed, because another program is using the old one. Send the new one to your opponent.',
  'connection.port-moved-beside-room':
    'Your direct address has changed, but your room’s has not. An opponent who joined directly needs a new address.',
  'connection.own-addresses': 'Where to find you',

  'security.code': 'Safety code',
  'security.code-meaning': 'The other player sees a code too. If the two match, it really is them.',
} as const;
