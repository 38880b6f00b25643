import { sentence, type Sentence } from '../../game/sentence';
import { MAX_NAME_LENGTH } from '../../game/text';
import { describeServerError, serverError, type ServerError } from './server-error';

export const PROTOCOL_VERSION = 1;

/** Reasons that one side gives the other for hanging up. */
export const REFUSALS = [
  'version',
  'full',
  'unknown-series',
  'rules',
  'sent-away',
  'malformed',
  'too-large',
  'too-fast',
  'long-name',
  'no-greeting',
  'backlog',
  'out-of-step',
  'storage',
  'server-only',
  'other',
] as const;

export type Refusal = (typeof REFUSALS)[number];

/** What the network did, with no word from the other side. */
type NetworkErrorCode =
  | 'dropped'
  | 'nobody-listening'
  | 'silent'
  | 'stalled'
  | 'unknown-host'
  | 'unreachable'
  | 'local-network-denied'
  | 'hung-up'
  | 'not-battleship'
  | 'no-roster'
  | 'certificate';

interface PeerLinkError {
  readonly code: Refusal | NetworkErrorCode;
  /** The other side gave this reason; otherwise this side found it. */
  readonly theirs?: boolean;
  /** The other side's protocol version, for `version`. */
  readonly version?: number;
  /** The rules' name for `rules`; the other side's own words for `other` or a final refusal. */
  readonly detail?: string;
  /** What our own disk refused, for `storage`. */
  readonly failure?: Sentence;
  /** The other side asks not to be dialed again. */
  readonly final?: boolean;
}

/** Why a connection failed or ended. */
export type LinkError = PeerLinkError | (ServerError & { readonly theirs?: boolean });

export function isRefusal(code: LinkError['code']): code is Refusal {
  return REFUSALS.some((refusal) => refusal === code);
}

/** Only a server's error has one. */
export function serverCause(error: LinkError | undefined): ServerError['cause'] | undefined {
  return error?.code === 'server' ? error.cause : undefined;
}

/** A host says so itself, and a server says so for the host of a room. */
export function isFull(error: LinkError | undefined): boolean {
  return error?.code === 'full' || serverCause(error) === 'game-full';
}

/** What happened and what to try. `dialed` is where this side dialed, if it did. */
export function describeLinkError(error: LinkError, dialed?: string): Sentence {
  const address = dialed ?? sentence('link.that-address');
  if (error.code === 'server') return describeServerError(error, address);
  const { code, theirs, detail = '', version = 0 } = error;
  if (error.final && detail && code !== 'rules') return hungUp(detail);
  if (code === 'silent' && dialed?.includes('/')) {
    return describeServerError(serverError('silent'), dialed);
  }

  switch (code) {
    case 'version': {
      const versions = { theirs: version, ours: PROTOCOL_VERSION };
      return sentence(
        version > PROTOCOL_VERSION ? 'link.we-are-older' : 'link.they-are-older',
        versions,
      );
    }
    case 'storage':
      if (theirs) return sentence('link.they-cannot-save');
      return error.failure ?? sentence('link-error.dropped');
    case 'other':
      return hungUp(detail);
    default: {
      // The side that gives a reason is the one that found the other at fault.
      const by = theirs ? 'us' : 'them';
      return sentence(`link-error.${code}`, { address, by, rules: detail, limit: MAX_NAME_LENGTH });
    }
  }
}

const hungUp = (detail: string): Sentence =>
  detail ? sentence('link.they-hung-up-saying', { detail }) : sentence('link.they-hung-up');

/** The same for a link that has worked, whose address is therefore no suspect. */
export function describeOutage(error: LinkError, address?: string): Sentence | undefined {
  if (error.final) return describeLinkError(error, address);
  const cause = serverCause(error) ?? error.code;
  if (error.code === 'dropped') return undefined;
  if (cause === 'absent') return sentence('outage.server-down');
  return ['nobody-listening', 'hung-up', 'no-such-room', 'host-silent'].includes(cause)
    ? sentence('outage.host-away')
    : describeLinkError(error, address);
}
