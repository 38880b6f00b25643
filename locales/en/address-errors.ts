/** Why a typed address cannot be used, or a port cannot be opened. */
export const addressErrors = {
  'address.empty':
    "There is no address yet. Type the one on the host's screen, such as 192.168.1.20:47110.",
  'address.port-range':
    'The port is out of range. It is the number after the colon, and goes from 1 to 65535.',
  'address.port-text':
    'The port is not a number. It is the digits after the colon, as in 192.168.1.20:47110.',
  'address.only-port':
    "That is only a port. Put the host's address before it, as in 192.168.1.20:47110.",
  'address.bad-ip': 'That is not an IP address, which has four numbers from 0 to 255.',
  'address.bad-ipv6':
    'That is not an IP address. With a port, an IPv6 address looks like [fd00::1]:47110.',
  'address.short-ip':
    'That is an incomplete IP address: it needs four numbers, as in 192.168.1.20.',
  'address.no-computer': "That is not another computer's address. Use one from the host's screen.",
  'address.bad-invite': 'That invite is cut short or altered. Copy it again, whole.',
  'address.bad-room':
    'That is not a room code, which has nine digits, as in example.org/482-913-057.',
  'address.only-room':
    "That is only a room code. Put the server's address before it, as in example.org/482-913-057.",
  'address.not-address': 'That does not look like an address. One looks like 192.168.1.20:47110.',
  'address.several':
    'There is more than one address in that: {first} and {second}. Keep only the one that you want.',
  'address.two-ports':
    'That address has two different ports. Keep only one, as in 192.168.1.20:47110.',
  'address.two-invites': 'There are two different invites in that. Keep only the newer one.',
  'address.no-server': 'There is no server address yet. Type one, such as example.org.',
  'address.room-for-server':
    "That is a room's address. A server's is the part before the room code.",

  'port.taken': 'Port {port} is taken by another program. Choose another with {flag}.',
  'port.forbidden':
    'This computer does not allow hosting on port {port}. Choose another with {flag}.',
  'port.foreign-address': '{address} is not an address of this computer. Check {flag}.',
  'port.failed': 'This computer could not open port {port} for hosting.',
  'port.none': 'There is no port to host on.',
} as const;
