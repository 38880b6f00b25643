/** Inviting a guest who has only a browser. */
export const phoneInvitation = {
  'phone.invite': 'Invite a phone',
  'phone.lead': 'A friend can play on a phone or a tablet, with nothing to install.',
  'phone.show-again': 'Show the code again',
  'phone.lead-again': 'Your friend gets back in with the same phone and browser as before.',
  'phone.code': 'QR code of the link',
  'phone.link': 'Link to the game',
  'phone.network': 'How the phone connects',
  'phone.network-at': '{name}, {host}',
  'phone.step.network': 'Put the phone on the same Wi-Fi as this computer.',
  'phone.step.anywhere': 'The phone can be anywhere. Send the link to a friend far away.',
  'phone.step.scan': 'Point its camera at the code, and tap the link that appears.',
  'phone.step.join': 'Type a name, and press Join.',
  'phone.trouble': 'Page will not open?',
  'phone.trouble-advice':
    'If this computer’s firewall asks whether to allow Battleship, say yes. Guest and hotel Wi-Fi often keep devices apart, so try a phone’s hotspot for both.',
  'phone.this-computer-only':
    'This link works only on this computer, so a phone cannot open it. Connect this computer to Wi-Fi, or start Battleship without --bind.',
  'phone.failed': 'Phones on your Wi-Fi cannot be let in.',
  'phone.retry': 'Try again',
  'phone.moved': 'The link has changed, and the old one no longer works.',
  'phone.moved-advice':
    'Another program has its port. For a phone that was playing to get its seat back, close that program, keep this game for later, and resume it.',
  'phone.arrivals': '{count, plural, one {# player is here} other {# players are here}}',
} as const;
