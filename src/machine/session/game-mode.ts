import type { Failure, Result } from '../../game/result';
import type { Network } from '../link/endpoints';
import type { Journal, JournalEntry, Seating } from '../protocol/journal';
import type { Act } from '../protocol/message';
import type { LinkState } from '../link/chart';
import type { LinkError } from '../protocol/link-error';
import type { Environment } from '../runtime/environment';
import type { Channel } from './channel';
import type { Peers } from './peers';
import { replay, type Reducer, type Replay } from './replay';

/** The types that differ from one game mode to the next. */
export interface ModeTypes {
  /** Who sits in the seat, and whom they have met. */
  readonly seating: Seating;
  /** The snapshot of the mode's chart. */
  readonly state: unknown;
  /** What the chart's guards need to know of the clock, the link and the disk. */
  readonly conditions: unknown;
  readonly move: unknown;
  readonly view: unknown;
  /** What `start` takes, and what it gives beyond a `LiveGame`. */
  readonly options: unknown;
  readonly live: unknown;
  /** What `connect` gives beyond `Peers`. */
  readonly peers?: unknown;
}

export type ChannelOf<T extends ModeTypes> = Channel<T['state'], T['conditions']>;

/** One way to play. A `Session` runs it. All of it is pure, except what `connect` and `start` return. */
export interface GameMode<T extends ModeTypes> {
  readonly name: string;
  connect(session: ConnectingSession<T>, network: Network): Peers & T['peers'];
  /** Nothing, until the seat has been greeted. */
  initial(seating: T['seating']): T['state'] | undefined;
  readonly reducer: Reducer<T['state'], T['conditions']>;
  /** Puts into the act whatever it needs of chance and of the conditions, so that it replays exactly. */
  actFor(
    move: T['move'],
    state: T['state'],
    env: Environment,
    conditions: T['conditions'],
  ): Result<Act>;
  /** Says why the chart had no transition for an act. */
  explainRefusal(act: Act, state: T['state'], conditions: T['conditions']): Failure;
  start(session: ModeSession<T>, options: T['options']): LiveGame<T> & T['live'];
}

/** The side of a mode that is not replayed: its timers, and what it does unasked. */
export interface LiveGame<T extends ModeTypes> {
  conditions(channel: ChannelOf<T>): T['conditions'];
  view(channel: ChannelOf<T>): T['view'] | undefined;
  /** Called before a move or a frame is taken, since either may be the first thing after a sleep. */
  beforeStep?(channel: ChannelOf<T>): void;
  /** Called after every change to the game or the link, before subscribers hear of it. */
  follow(channel: ChannelOf<T>): void;
  /** Called once a second. */
  tick?(channel: ChannelOf<T>): void;
  stop?(): void;
  /** The player has left, and their last messages are still on their way. */
  readonly isLeaving: boolean;
  /** Resuming could add nothing, so the journal can go. */
  readonly isFinished: boolean;
  /** What keeps the game from being saved, beyond the journal. */
  readonly storageError?: Failure;
}

/** As much of its `Session` as a mode may use. */
export interface ModeSession<T extends ModeTypes> {
  readonly env: Environment;
  readonly journal: Journal;
  readonly seating: T['seating'];
  /** There is one from the moment that the seat has been greeted. */
  readonly channel: ChannelOf<T> | undefined;
  readonly peers: Peers & T['peers'];
  readonly linkState: LinkState;
  /** Another address that the player has asked to try, until it answers. */
  readonly untriedAddress: string | undefined;
  move(move: T['move']): Result<void>;
  /** Journals a seating, unless it is the one already there. */
  saveSeating(seating: T['seating']): Result<void>;
  hangUp(reason?: LinkError): void;
  readonly refresh: () => void;
}

/** As much of its `Session` as a mode's peers may use. `live` is there once they are started. */
export interface ConnectingSession<T extends ModeTypes> extends ModeSession<T> {
  readonly live: LiveGame<T> & T['live'];
}

/** A seat as its journal leaves it. It has no past until it has been greeted. */
export interface Restored<T extends ModeTypes> {
  readonly seating: T['seating'];
  readonly past?: Replay<T['state']>;
}

/** Nothing, if the entries do not tell of a game that could have been played. */
export function restore<T extends ModeTypes>(
  mode: GameMode<T>,
  seating: T['seating'],
  entries: readonly JournalEntry[],
): Restored<T> | undefined {
  const initial = mode.initial(seating);
  if (initial === undefined) return { seating };
  const past = replay(mode.reducer, initial, entries);
  return past && { seating, past };
}
