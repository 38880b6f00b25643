export const RELAY_VERSION = 1;

/** Reasons that a server gives for ending a call. */
export const SERVER_REFUSALS = [
  'version',
  'server-full',
  'game-full',
  'no-such-room',
  'offensive-name',
  'bad-ticket',
  'replaced',
  'host-silent',
  'too-many-connections',
  'too-many-guesses',
  'too-large',
  'too-fast',
  'malformed',
  'idle',
  'stopping',
  'other',
] as const;

export type ServerRefusal = (typeof SERVER_REFUSALS)[number];

/** What went wrong between a player and a server, as opposed to between two players. */
export interface ServerError {
  readonly code: 'server';
  readonly cause: ServerRefusal | 'absent' | 'silent' | 'foreign' | 'certificate' | 'dropped';
  /** The server's, for `version`. */
  readonly version?: number;
  /** The server's own sentence, for `other` or a final refusal. */
  readonly detail?: string;
  /** The server asks not to be called again. */
  readonly final?: boolean;
}

export const serverError = (cause: ServerError['cause']): ServerError => ({
  code: 'server',
  cause,
});

function describeVersions(theirs = 0): string {
  const who = theirs > RELAY_VERSION ? 'You need' : 'Whoever runs the server needs';
  return (
    `The server speaks version ${String(theirs)} and your Battleship speaks version ` +
    `${String(RELAY_VERSION)}. ${who} to update.`
  );
}

/** What happened and what to try. `address` is a server's, or that of a room on one. */
export function describeServerError(error: ServerError, address: string): string {
  const [server = address] = address.replace(/^battleship:\/\//, '').split('/');
  switch (error.final && error.detail ? 'other' : error.cause) {
    case 'absent':
      return `No server is running at ${server}. Check the address and port.`;
    case 'silent':
      return `There was no answer from the server at ${server}. Check that you are online, and that its firewall allows the port.`;
    case 'foreign':
      return `Something answered at ${server}, but it is not a Battleship server. Check the address and port.`;
    case 'certificate':
      return `The computer at ${server} is not the server that you expected: its certificate is different.`;
    case 'dropped':
      return 'The connection to the server dropped.';
    case 'stopping':
      return 'The server is shutting down.';
    case 'version':
      return describeVersions(error.version);
    case 'server-full':
      return 'The server is full: it has no free room. Try again later, or use another.';
    case 'game-full':
      return 'That game is full, or has ended. Ask the host to start another.';
    case 'no-such-room':
      return 'There is no such room on that server. Check the code, and that its host is still there.';
    case 'offensive-name':
      return "This server's lobby does not list offensive names. Change your name, or keep the room private.";
    case 'bad-ticket':
      return 'The server will not open that room again.';
    case 'replaced':
      return 'Another copy of this game has taken over the room.';
    case 'host-silent':
      return "The room's host is not answering the server. Try again in a moment.";
    case 'too-many-connections':
      return 'The server has too many connections from your network. Close a game, or try again later.';
    case 'too-many-guesses':
      return 'Too many wrong room codes were tried from your network. Try again in ten minutes.';
    case 'too-large':
      return 'The server hung up because this app sent a message that was too large.';
    case 'too-fast':
      return 'The server hung up because it was asked too much at once. Try again in a moment.';
    case 'malformed':
      return 'The server and this app could not read each other. One of them may need an update.';
    case 'idle':
      return 'The server closed the room because it had been idle for too long.';
    case 'other':
      return `The server hung up. ${error.detail ?? ''}`.trim();
  }
}
