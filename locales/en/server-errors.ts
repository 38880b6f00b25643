/** Why a server could not be used, and what to try. */
export const serverErrors = {
  'server-error.absent': 'No server is running at {server}. Check the address and port.',
  'server-error.silent':
    'There was no answer from the server at {server}. Check that you are online, and that its firewall allows the port.',
  'server-error.foreign':
    'Something answered at {server}, but it is not a Battleship server. Check the address and port.',
  'server-error.certificate':
    'The computer at {server} is not the server that you expected: its certificate is different.',
  'server-error.dropped': 'The connection to the server dropped.',
  'server-error.stopping': 'The server is shutting down.',
  'server-error.server-full':
    'The server is full: it has no free room. Try again later, or use another.',
  'server-error.game-full': 'That game is full, or has ended. Ask the host to start another.',
  'server-error.no-such-room':
    'There is no such room on that server. Check the code, and that its host is still there.',
  'server-error.offensive-name':
    "This server's lobby does not list offensive names. Change your name, or keep the room private.",
  'server-error.bad-ticket': 'The server will not open that room again.',
  'server-error.replaced': 'Another copy of this game has taken over the room.',
  'server-error.host-silent': "The room's host is not answering the server. Try again in a moment.",
  'server-error.too-many-connections':
    'The server has too many connections from your network. Close a game, or try again later.',
  'server-error.too-many-guesses':
    'Too many wrong room codes are being tried from your network. Check yours, and try again in a moment.',
  'server-error.too-large':
    'The server hung up because this app sent a message that was too large.',
  'server-error.too-fast':
    'The server hung up because it was asked too much at once. Try again in a moment.',
  'server-error.malformed':
    'The server and this app could not read each other. One of them may need an update.',
  'server-error.idle': 'The server closed the room because it had been idle for too long.',

  'server.we-are-older':
    'The server speaks version {theirs} and your Battleship speaks version {ours}. You need to update.',
  'server.it-is-older':
    'The server speaks version {theirs} and your Battleship speaks version {ours}. Whoever runs the server needs to update.',
  'server.hung-up': 'The server hung up.',
  'server.hung-up-saying': 'The server hung up. {detail}',
  'server.no-more-races':
    'The server is not taking more races. Use another, or host the race yourself.',
} as const;
