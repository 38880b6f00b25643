/** What the operator can set. docs/servers-and-bots/server.md states the same figures. */
export const DEFAULT_LIMITS = {
  maxRooms: 2000,
  /** Each also takes a room. */
  maxRaces: 200,
  /** From one address, as are the guesses. */
  maxConnections: 64,
  maxGuesses: 10,
  maxFrameBytes: 16_384,
  /** For each connection, in a second. */
  maxFrameRate: 200,
  maxByteRate: 65_536,
  idleSeconds: 1800,
};

export type ServerLimits = Readonly<typeof DEFAULT_LIMITS>;

/** What the operator has no need to set. relay.proto states those that a client can meet. */
export const FIXED_LIMITS = {
  /** A connection may use this many seconds' frames and bytes at once. */
  burstSeconds: 5,
  /** Calls, and frames other than data, on one connection. */
  requestsPerSecond: 40,
  burstRequests: 200,
  /** What a socket may take in beyond twice its byte rate: framing, pings and full buffers. */
  spareBytesPerSecond: 65_536,
  spareBytes: 2 * 1024 * 1024,
  /** How long a tunnel's data may wait for its receiver to read. */
  unreadMs: 10_000,
  /** Connections that are in no room, and how long each may go without a call. */
  idleConnections: 1024,
  idleConnectionMs: 10_000,
  tunnelsPerRoom: 32,
  knocksPerSecond: 10,
  burstKnocks: 60,
  /** Less than a guest waits, so that it hears why. */
  admitWithinMs: 4000,
  guessesKeptMs: 600_000,
  /** After each wrong code, for an address that has used its allowance. */
  guessPauseMs: 2000,
  /** How long a code waits to be looked up, and how many from one address may. */
  guessWaitMs: 4000,
  waitingGuesses: 32,
  /** Wrong codes that are remembered beyond an address's allowance, for its guests who redial. */
  spareGuessesKept: 64,
  guessingAddresses: 4096,
  /** How often each socket's intake is checked. */
  checkIntakeMs: 500,
  lobbyRooms: 100,
  /** HTTP requests from one address in `WEB_LIMITS.requestsKeptMs`: enough for a whole class to load the page. */
  webRequests: 1000,
} as const;
