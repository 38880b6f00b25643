/** Opening a hosted game to the internet, through the router. */
export const internet = {
  'internet.title': 'Across the internet',
  'internet.open': 'Open to the internet',
  'internet.close': 'Close to the internet',

  'internet.status.closed':
    'For a friend in another home. It asks your router (your internet box) to let them in.',
  'internet.status.opening': 'Asking your router…',
  'internet.status.open': 'Open until this game ends. Send the address.',
  'internet.status.reopening': 'Trying again…',
  'internet.status.failed':
    'It may work from your friend’s home, so let them host. Or use a server.',
  'internet.moved': 'Your internet address has changed. Send your friend the new one.',
  'internet.port-moved':
    'Your address on this network has changed. A friend who is on it too needs the new one.',
  'internet.try-ipv6': 'Your friend can also try your IPv6 address.',
  'internet.race-advice': 'Leave, and let a friend host the race or open it through a server.',
  'internet.swap': 'Let my friend host',
  'internet.use-server': 'Use a server',

  'internet.fault.bound':
    'Battleship was started with --bind, on an address that no router can forward to.',
  'internet.fault.no-router':
    'No router answered. Ask whoever looks after it to turn on UPnP in its settings, or turn off your VPN.',
  'internet.fault.refused': 'Your router refused to let players in from the internet.',
  'internet.fault.shared-address':
    'Your router has no internet address of its own, so friends cannot reach it. It shares one (carrier NAT), is behind another router, or is offline.',
  'internet.fault.nonsense': 'Your router gave an answer that makes no sense.',
} as const;
