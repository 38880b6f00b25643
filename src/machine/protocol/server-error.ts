import { sentence, type Sentence } from '../../game/sentence';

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

/** What the network did, with no word from the server. */
export const SERVER_OUTAGES = ['absent', 'silent', 'foreign', 'certificate', 'dropped'] as const;

/** What went wrong between a player and a server, as opposed to between two players. */
export interface ServerError {
  readonly code: 'server';
  readonly cause: ServerRefusal | (typeof SERVER_OUTAGES)[number];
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

const serverIn = (address: string): string =>
  address.replace(/^battleship:\/\//, '').split('/')[0] ?? address;

/** What happened and what to try. `address` is a server's, or that of a room on one, if this side dialed. */
export function describeServerError(error: ServerError, address?: string): Sentence {
  const { cause, detail, version = 0 } = error;
  if (detail && (error.final || cause === 'other'))
    return sentence('server.hung-up-saying', { detail });
  if (cause === 'other') return sentence('server.hung-up');
  if (cause === 'version') {
    const versions = { theirs: version, ours: RELAY_VERSION };
    return sentence(
      version > RELAY_VERSION ? 'server.we-are-older' : 'server.it-is-older',
      versions,
    );
  }
  const isOutage = SERVER_OUTAGES.some((outage) => outage === cause);
  if (isOutage && address === undefined) return sentence('server-error.dropped');
  return sentence(`server-error.${cause}`, { server: serverIn(address ?? '') });
}
