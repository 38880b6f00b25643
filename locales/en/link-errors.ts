/** Why a link to another player or to a referee failed, and what to try. */
export const linkErrors = {
  'link-error.dropped':
    'The connection was lost. Check that both computers are still on the network.',
  'link-error.nobody-listening':
    'Nobody is hosting at {address}. Check the address, and that your friend is hosting.',
  'link-error.server-only':
    "That is a server's address. Add your friend's room code, as in {address}/482-913-057, or look under Games on a server.",
  'link-error.silent':
    "There was no answer from {address}. Check that you are both on the same network, and that the host's firewall allows Battleship.",
  'link-error.stalled':
    'Something answered at {address}, and then went quiet. The connection may be too poor just now. Try again.',
  'link-error.unknown-host':
    "No computer was found by the name in {address}. Check the spelling, or use the numeric address on the host's screen.",
  'link-error.unreachable':
    'This computer cannot reach {address}. Check that you are online and on the same network as the host.',
  'link-error.local-network-denied':
    'This Mac could not reach {address}. In System Settings, open Privacy & Security, then Local Network, and turn on Battleship or the terminal that started it. If that is on, check that the other computer is awake.',
  'link-error.hung-up':
    'The connection to {address} was closed before a game answered. Check the address and port.',
  'link-error.not-battleship':
    'Something answered at {address}, but it is not a Battleship game. Check the port.',
  'link-error.no-roster':
    'The referee did not say who is racing, or not in a way that this app can read. One of you may need to update.',
  'link-error.certificate':
    'The computer at {address} is not the host that you expected: its certificate is different. Check the address with your friend.',
  'link-error.full': 'That game is full, or has ended. Ask the host to start another.',
  'link-error.unknown-series':
    'The host is not running this game now. If it is among their saved games, they can choose Resume.',
  'link-error.rules':
    'The host plays by rules ("{rules}") that the guest\'s Battleship does not know. The guest needs to update.',
  'link-error.sent-away': 'The host sent you away from this game.',
  'link-error.out-of-step':
    'The two saved copies of this game do not agree. One may be from an older backup.',

  // One side broke a limit. `by` is `us` or `them`.
  'link-error.malformed':
    "The connection was closed because {by, select, us {this app} other {the other player's app}} sent something that could not be read.",
  'link-error.too-large':
    "The connection was closed because {by, select, us {this app} other {the other player's app}} sent a message that was too large.",
  'link-error.too-fast':
    "The connection was closed because {by, select, us {this app} other {the other player's app}} sent too many messages.",
  'link-error.long-name':
    "The connection was closed because {by, select, us {this app} other {the other player's app}} gave a name of more than {limit, plural, one {# character} other {# characters}}.",
  'link-error.no-greeting':
    "The connection was closed because {by, select, us {this app} other {the other player's app}} took too long to say hello.",
  'link-error.backlog':
    "The connection was closed because {by, select, us {this app} other {the other player's app}} stopped reading its messages.",

  'link.we-are-older':
    "The other player's Battleship is newer: it speaks version {theirs} and yours speaks version {ours}. You need to update.",
  'link.they-are-older':
    "The other player's Battleship is older: it speaks version {theirs} and yours speaks version {ours}. They need to update.",
  'link.they-cannot-save': "The other player's computer cannot save the game.",
  'link.they-hung-up': "The other player's app hung up.",
  'link.they-hung-up-saying': "The other player's app hung up. {detail}",
  'link.different-host': 'That invite is from a different host than this game has.',

  // For a link that has worked before.
  'outage.server-down': 'The server is down. Play goes on once it is back.',
  'outage.host-away':
    "The host's app is closed, or its address has changed. Ask them to choose Resume, and to send you the new address if it shows one.",
  'outage.room-closed':
    "The host's app is closed, or the room's address has changed. Ask them to choose Resume, and to send you the new address if it shows one.",
  'outage.host-silent': "The host's app is not answering the server. Play goes on once it does.",
  'outage.address-taken':
    "Another program now answers there, so the host's address has probably changed. Ask them for the new one.",
  'outage.other-host':
    "Another host now answers there: its certificate is different. Your host's address has probably changed. Ask them for the new one.",
  'outage.no-answer':
    "The host does not answer. One of you may be offline, or the host's address may have changed. Ask them what it is now.",
  'outage.race-ended': 'The referee has ended the race.',
  'outage.referee-gone': 'The referee has gone, or no longer has your seat.',
  'outage.referee-silent': 'The referee cannot be reached. It may have gone away.',
  'outage.referee-unreachable': 'The referee cannot be reached. {why}',
} as const;
