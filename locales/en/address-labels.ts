/** The label beside each address at which a host can be reached. */
export const addressLabels = {
  'network.wifi-or-ethernet': 'Wi-Fi or Ethernet',
  'network.wifi': 'Wi-Fi',
  'network.ethernet': 'Ethernet',
  'network.other': 'Network',
  'network.vpn': 'VPN',
  'network.cable': 'Direct cable',
  'network.virtual': 'Virtual network',
  'network.loopback': 'This computer',
  'address-label.ipv6': '{network} (IPv6)',
  'address-label.server': 'Through the server',
  'address-label.internet': 'Internet',
  'address-label.internet-ipv6': 'Internet (IPv6)',

  'address-label.invite': 'Invite link',
  'address-label.moved': 'New address',
} as const;
