import type { Hex } from '../../game/commitment';
import type { MELEE } from '../../game/melee/battle';
import type { RACE } from '../../game/race';
import type { RulesName } from '../../game/rules';
import type { MeshFrame } from './mesh-frame';
import type { Message } from './message';
import type { LinkError } from './link-error';

export const NONCE_BYTES = 16;
export const SECRET_BYTES = 32;

interface Counted {
  /** How many of the other side's messages the sender has stored. */
  readonly received: number;
}

/** Shows which member of a melee is at this end of a connection. */
export interface MemberProof {
  readonly key: Hex;
  /** Its signature of its role and of the listener's certificate. */
  readonly proof: Hex;
}

export interface Hello extends Counted {
  readonly type: 'hello';
  readonly name: string;
  readonly nonce: Hex;
  readonly secret: Hex;
  /** The rules that this guest can play. */
  readonly rules: readonly string[];
  /** The series to resume. A new guest has none. */
  readonly series?: Hex;
  /** By which a referee knows a racer who has been in its race before, in another seat. */
  readonly returnKey?: Hex;
  readonly member?: MemberProof;
}

export interface Welcome extends Counted {
  readonly type: 'welcome';
  readonly name: string;
  readonly nonce: Hex;
  readonly rules: RulesName | typeof RACE | typeof MELEE;
  readonly member?: MemberProof;
}

interface Envelope extends Counted {
  readonly type: 'envelope';
  /** Counted from 1 in each direction, over the whole series. */
  readonly number: number;
  readonly message: Message;
}

interface Acknowledgement extends Counted {
  readonly type: 'acknowledgement';
}

export type Frame = Hello | Welcome | Envelope | Acknowledgement | MeshFrame;

export interface Receiver {
  frame(frame: Frame): void;
  /** Called once, last, unless this side closed the connection itself. */
  lost(error: LinkError): void;
}

/** Valid frames in order, over gRPC or in memory. It never calls back from within a method. */
export interface Connection {
  /** As measured while it was being made. */
  readonly roundTripMs?: number;
  send(frame: Frame): void;
  /** Replaces the receiver. */
  listen(receiver: Receiver): void;
  /** Sends what is queued, then the reason if there is one, then hangs up. */
  close(reason?: LinkError): void;
}

/** Hands each incoming connection to `accept`, until the returned function is called. */
export type Listen = (accept: (connection: Connection) => void) => () => void;

export interface Route {
  readonly address: string;
  /** The only certificate to accept. Without one, the first that is shown is accepted. */
  readonly fingerprint?: Hex;
  /** Shown to a server, which lets only the seated guest into a running game's room. */
  readonly pass?: Hex;
}

interface DialCallbacks {
  /** A step of the attempt is done, so it is worth waiting for. Some steps measure the round trip. */
  progressed(roundTripMs?: number): void;
  connected(connection: Connection, fingerprint: Hex | undefined): void;
  failed(error: LinkError): void;
}

/** Makes one attempt. The returned function abandons it, and does nothing once it has connected. */
export type Dial = (route: Route, dialed: DialCallbacks) => () => void;
