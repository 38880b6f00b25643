/** The state of the link during a game, and why the game can be trusted. */
export const connection = {
  'connection.status.connected': 'Connected',
  'connection.status.reconnecting': 'Reconnecting',
  'connection.status.closed': 'Disconnected',
  'connection.latency': 'Connected · {milliseconds} ms',
  'connection.slow': 'Slow link',
  'connection.slow-latency': 'Slow link · {seconds, number, ::.0} s',
  'connection.spoken.connected': 'The link is back.',
  'connection.spoken.reconnecting': 'The link dropped. Reconnecting.',
  'connection.spoken.closed': 'The link closed.',

  'connection.label': 'Link',
  'connection.dropped': 'The link dropped',
  'connection.closed': 'The link closed',
  'connection.match-outlook': 'Nothing is lost. It comes back by itself if it can.',
  'connection.host-outlook':
    'Nothing is lost. It comes back by itself, unless your address has changed. If in doubt, send it again.',
  'connection.race-outlook':
    'If it is still there, you return to your seat by yourself. Rivals do not wait.',
  'connection.new-address': 'Host’s address, if it changed',
  'connection.redial': 'Try this address',
  'connection.room-moved': 'Your room has a new address. Send it to your opponent.',
  'connection.port-moved':
    'Your address has changed, because the old port is not free. Send the new one to your opponent.',
  'connection.port-moved-beside-room':
    'Your direct address has changed, but your room’s has not. An opponent who joined directly needs a new address.',
  'connection.own-addresses': 'Where to find you',

  'security.checked': 'Every answer checked',
  'security.checked-meaning': 'Each answer comes with a proof against the fleet fixed beforehand.',
  'security.code': 'Safety code <code>{digits}</code>',
  'security.code-meaning': 'If the other side sees the same code, nobody is in between.',
} as const;
