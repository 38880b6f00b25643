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
  | 'unknown-host'
  | 'unreachable'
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
  /** The rules' name for `rules`; a sentence for our own `storage` and for `other`. */
  readonly detail?: string;
  /** The other side asks not to be dialed again. */
  readonly final?: boolean;
}

/** Why a connection failed or ended. */
export type LinkError = PeerLinkError | (ServerError & { readonly theirs?: boolean });

export function isRefusal(code: LinkError['code']): code is Refusal {
  return REFUSALS.some((refusal) => refusal === code);
}

/** Only a problem with a server has one. */
export function serverCause(error: LinkError | undefined): ServerError['cause'] | undefined {
  return error?.code === 'server' ? error.cause : undefined;
}

/** A host says so itself, and a server says so for the host of a room. */
export function isFull(error: LinkError | undefined): boolean {
  return error?.code === 'full' || serverCause(error) === 'game-full';
}

function describeVersions(theirs = 0): string {
  const who = theirs > PROTOCOL_VERSION ? 'You need' : 'They need';
  return (
    `The other player's Battleship speaks protocol version ${String(theirs)} and yours speaks ` +
    `version ${String(PROTOCOL_VERSION)}. ${who} to update.`
  );
}

/** What happened and what to try. `address` is where this side dialed, if it did. */
export function describeLinkError(error: LinkError, address = 'that address'): string {
  const { theirs, detail = '' } = error;
  const overLimit = (what: string): string =>
    `The link was dropped because ${theirs ? 'this' : "the other player's"} app ${what}.`;
  const hungUp = `The other player's app hung up. ${detail}`.trim();
  if (error.final && detail && !['server', 'rules'].includes(error.code)) return hungUp;

  switch (error.code) {
    case 'dropped':
      return 'The link dropped. Check that both computers are still on the network.';
    case 'nobody-listening':
      return `Nobody is hosting at ${address}. Check the address, and that your friend is hosting.`;
    case 'server':
      return describeServerError(error, address);
    case 'server-only':
      return `That is a server's address. Add your friend's room code, as in ${address}/482-913-057, or browse its lobby.`;
    case 'silent':
      if (address.includes('/')) return describeServerError(serverError('silent'), address);
      return `There was no answer from ${address}. Check that you are both on the same network, and that the host's firewall allows Battleship.`;
    case 'unknown-host':
      return `No computer was found by the name in ${address}. Check the spelling, or use the numeric address on the host's screen.`;
    case 'unreachable':
      return `There is no route from this computer to ${address}. Check that you are online and on the same network as the host.`;
    case 'hung-up':
      return `The connection to ${address} was closed before a game answered. Check the address and port.`;
    case 'not-battleship':
      return `Something answered at ${address}, but it is not a Battleship game. Check the port.`;
    case 'no-roster':
      return 'The referee did not say who is racing, or not in a way that this app can read. One of you may need to update.';
    case 'certificate':
      return `The computer at ${address} is not the host that you expected: its certificate is different. Check the address with your friend.`;
    case 'version':
      return describeVersions(error.version);
    case 'full':
      return 'That game is full, or has ended. Ask the host to start another.';
    case 'unknown-series':
      return 'The host is not running this game now. If it is among their saved games, they can choose Resume.';
    case 'rules':
      return `The host plays by rules ("${detail}") that the guest's Battleship does not know. The guest needs to update.`;
    case 'sent-away':
      return 'The host sent you away from this game.';
    case 'malformed':
      return overLimit('sent something that could not be read');
    case 'too-large':
      return overLimit('sent a message that was too large');
    case 'too-fast':
      return overLimit('sent too many messages');
    case 'long-name':
      return overLimit(`gave a name of more than ${String(MAX_NAME_LENGTH)} characters`);
    case 'no-greeting':
      return overLimit('took too long to greet');
    case 'backlog':
      return overLimit('stopped reading its messages');
    case 'out-of-step':
      return 'The two saved copies of this game do not agree. One may be from an older backup.';
    case 'storage':
      return theirs ? "The other player's computer cannot save the game." : detail;
    case 'other':
      return hungUp;
  }
}

/** The same for a link that has worked, whose address is therefore no suspect. */
export function describeOutage(error: LinkError, address?: string): string | undefined {
  if (error.final) return describeLinkError(error, address);
  const cause = serverCause(error) ?? error.code;
  if (error.code === 'dropped') return undefined;
  if (cause === 'absent') return 'The server is down. Play goes on once it is back.';
  return ['nobody-listening', 'hung-up', 'no-such-room', 'host-silent'].includes(cause)
    ? "The host's app does not seem to be running. Play goes on when they choose Resume."
    : describeLinkError(error, address);
}
