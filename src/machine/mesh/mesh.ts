import type { Hex } from '../../game/commitment';
import type { Level } from '../../game/computer/levels';
import type { LobbyStatus, RoundMessage } from '../protocol/melee-message';

/** Someone in a melee's lobby or in the melee itself, as their latest signed presence says. */
export interface Member {
  readonly key: Hex;
  /** Clean, but perhaps the same as another's. */
  readonly name: string;
  readonly computer?: Level;
  /** By their own clock. It orders the lobby, the same for everyone. */
  readonly joinedAt: number;
  /** `here` can be reached, directly or through others. This app's own member always is. */
  readonly presence: 'here' | 'away' | 'left';
  readonly status: LobbyStatus;
}

/** The messages of one melee that a member has, by their ids. */
export interface Holding {
  readonly melee: Hex;
  readonly ids: readonly Hex[];
}

export interface MeshLine {
  readonly from: Hex;
  /** Greater than that of the same member's line before. */
  readonly number: number;
  readonly text: string;
  /** The one member whom it is for. */
  readonly to?: Hex;
}

/** What a mesh asks of the game that it carries messages for. */
export interface MeshGame {
  /** Checks a message and its signature. If it is new and good, returns its author's key. */
  take(message: RoundMessage): Hex | undefined;
  /** Nothing, unless a melee is being played. */
  holding(): Holding | undefined;
  /** What to send a neighbour who has only these, in the order to send it. */
  lackedBy(holding: Holding): RoundMessage[];
  /** Another member's line, for everyone or for us. It may be one that was heard before a restart. */
  hear(line: MeshLine): void;
  /** The keys of the melee's players. A mesh never forgets them, or refuses them a link. */
  players(): readonly Hex[];
}

/** Keeps a member linked to all the others, and passes on what those who cannot connect would miss. */
export interface Mesh {
  /**
   * This app's own included, by `joinedAt` and then by key. The same array until one changes. There
   * can be more than there are seats, as when two newcomers are given the last one at once.
   */
  members(): readonly Member[];
  /** Tells the others, if it differs from the last. */
  setStatus(status: LobbyStatus): void;
  /** To every neighbour. */
  send(messages: readonly RoundMessage[]): void;
  say(line: MeshLine): void;
  /** Whether this neighbour has sent all that it had of the melee that `holding` now names. */
  hasAnswered(key: Hex): boolean;
  /** Tells the others that this member has gone for good. */
  leave(): void;
  /** After `leave`, until every neighbour has had all that was sent. */
  readonly isLeaving: boolean;
}
