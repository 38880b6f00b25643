/** A guest's page. Its reader may have only a phone, and has never seen an address or a port. */
export const guest = {
  'guest.welcome.lead': 'You are invited to a game. Hide your ships, find theirs and sink them.',
  'guest.join': 'Join',
  'guest.joining': 'Joining…',
  'guest.caveat.host':
    'This page comes from the host’s computer and is not encrypted, so join only people and networks that you trust.',
  'guest.caveat.server':
    'This page comes from a server whose owner can read your shots and chat, so join only if you trust them.',
  'guest.other-code': 'Try another code',

  'guest.left.title': 'You have left',
  'guest.left.text': 'Thanks for playing. You can close this page, or join again.',
  'guest.left.next': 'Join again',
  'guest.other-tab.title': 'Open in another tab',
  'guest.other-tab.text': 'Your game has moved to another tab. Play on there, or bring it back.',
  'guest.other-tab.next': 'Play here',
  'guest.full.title': 'The game is full',
  'guest.full.text':
    'Every seat is taken. If one is yours, open the link in the browser that you joined with. If not, ask the host to start another game.',
  'guest.full.next': 'Try again',
  'guest.over.title': 'That game is over',
  'guest.over.text': 'The host has moved on. Try joining their next game, or ask for a new link.',
  'guest.over.next': 'Join again',
  'guest.sent-away.title': 'You were sent away',
  'guest.sent-away.text': 'The host has taken you out of this game. Ask them before you come back.',
  'guest.sent-away.next': 'Join again',
  'guest.wrong-link.title': 'No game here',
  'guest.wrong-link.text': 'This link is wrong, or its game has ended. Ask the host for a new one.',
  'guest.wrong-link.next': 'Try again',
  'guest.unreachable.title': 'The host has gone',
  'guest.unreachable.text':
    'They have closed the game, or cannot be reached. Check that you are {onServer, select, true {online} other {on their Wi-Fi}}, or ask them for a new link.',
  'guest.unreachable.next': 'Try again',
  'guest.busy.title': 'Too busy',
  'guest.busy.text': 'Too many people are trying to join just now. Wait a moment.',
  'guest.busy.next': 'Try again',
  'guest.damaged.title': 'Your game was lost',
  'guest.damaged.text':
    'What this browser saved of it cannot be read, so it cannot go on. You can join as a new player, if the host has a free seat.',
  'guest.damaged.next': 'Join again',
  'guest.outdated.title': 'This page is too old',
  'guest.outdated.text': 'Battleship has changed since this page was opened.',
  'guest.outdated.next': 'Reload',
  'guest.failed.title': 'Could not join',
  'guest.failed.text': 'Something went wrong. If it happens again, ask the host for a new link.',
  'guest.failed.next': 'Try again',

  // During a game.
  'guest.unsaved':
    'This browser cannot save your game. Keep this page open: a reload would lose it.',
  'guest.outage.unreachable':
    'The host cannot be reached. Check that you are {onServer, select, true {online} other {on their Wi-Fi}}, and that their game is still open.',
  'guest.outage.behind':
    'This browser did not save the latest moves, so the game cannot go on. Choose Leave, and ask the host to start another.',
  'guest.outage.outdated':
    'Battleship has changed since this page was opened. Reload it to play on.',
  'guest.outage.ended': 'The host has ended this game. To play again, ask them for a new link.',
  'guest.leave.text':
    'Leaving gives up your seat for good. If you only close this page, you can scan the code or open the link to come back.',
  'guest.melee.leave-text':
    'Leaving gives up your seat for good. If you only close this page, the others wait {seconds, plural, one {# second} other {# seconds}} for you to come back.',
  'guest.melee.too-few':
    'Waiting for {count, plural, =1 {one more player} =2 {two more players} other {# more players}}.',
} as const;
