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
export const NETWORK_ERRORS = [
  'dropped',
  'nobody-listening',
  'silent',
  'stalled',
  'unknown-host',
  'unreachable',
  'local-network-denied',
  'hung-up',
  'not-battleship',
  'no-roster',
  'certificate',
] as const;

interface PeerLinkError {
  readonly code: Refusal | (typeof NETWORK_ERRORS)[number];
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

/** Their sentences name the address that was dialed. */
const ABOUT_ADDRESS: readonly LinkError['code'][] = [
  'nobody-listening',
  'server-only',
  'silent',
  'stalled',
  'unknown-host',
  'unreachable',
  'local-network-denied',
  'hung-up',
  'not-battleship',
  'certificate',
];

/** What happened and what to try. `dialed` is where this side dialed, if it did. */
export function describeLinkError(error: LinkError, dialed?: string): Sentence {
  if (error.code === 'server') return describeServerError(error, dialed);
  const { code, theirs, detail = '', version = 0 } = error;
  if (error.final && detail && code !== 'rules') return hungUp(detail);
  if (dialed === undefined && ABOUT_ADDRESS.includes(code)) return sentence('link-error.dropped');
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
      const values = { address: dialed ?? '', by, rules: detail, limit: MAX_NAME_LENGTH };
      return sentence(`link-error.${code}`, values);
    }
  }
}

const hungUp = (detail: string): Sentence =>
  detail ? sentence('link.they-hung-up-saying', { detail }) : sentence('link.they-hung-up');

/** What a guest may find at an address that its host has left. It cannot know that the host has. */
const SIGNS_OF_MOVING: Partial<Record<LinkError['code'], Sentence>> = {
  'nobody-listening': sentence('outage.host-away'),
  'hung-up': sentence('outage.host-away'),
  'not-battleship': sentence('outage.address-taken'),
  'server-only': sentence('outage.address-taken'),
  certificate: sentence('outage.other-host'),
  silent: sentence('outage.no-answer'),
  stalled: sentence('outage.no-answer'),
  unreachable: sentence('outage.no-answer'),
};

/** Says that the host at `dialed` may have another address, if this error suggests it. */
export function describeMove(error: LinkError, dialed: string): Sentence | undefined {
  if (error.final) return undefined;
  if (!dialed.includes('/')) return SIGNS_OF_MOVING[error.code];
  return serverCause(error) === 'no-such-room' ? sentence('outage.room-closed') : undefined;
}

/** As `describeLinkError`, for a link that has worked, whose address is therefore no slip. */
export function describeOutage(error: LinkError, address?: string): Sentence | undefined {
  if (error.final) return describeLinkError(error, address);
  if (error.code === 'dropped') return undefined;
  if (serverCause(error) === 'absent') return sentence('outage.server-down');
  if (serverCause(error) === 'host-silent') return sentence('outage.host-silent');
  const move = address === undefined ? undefined : describeMove(error, address);
  return move ?? describeLinkError(error, address);
}
