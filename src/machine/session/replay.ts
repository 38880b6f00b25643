import type { Carried } from '../protocol/carried';
import type { JournalEntry } from '../protocol/journal';
import type { Act, Message } from '../protocol/message';
import type { Opening, SentMessages } from './checkpoint';

export interface Step<State> {
  readonly state: State;
  readonly sent: readonly Message[];
}

/** Pure rules for what a channel carries. No step means that the event is refused. */
export interface Reducer<State, Conditions = unknown> {
  /** There are no conditions when an act that has been made is made again. */
  act(state: State, act: Act, conditions?: Conditions): Step<State> | undefined;
  receive(state: State, message: Message): Step<State> | undefined;
  /**
   * The act that a message replies to, if the reply says all that it held. Only a reducer that has
   * this may go on from a journal whose last entry was torn.
   */
  actAnsweredBy?(message: Message): Act | undefined;
  /** If a step began a new match or round, all that it takes over from those before. */
  carryOver?(before: State, after: State): Carried | undefined;
  /** Makes that step's state again, from the seat's first state and what was carried over. */
  startFrom?(initial: State, carried: Carried): State | undefined;
}

export interface Replay<State> extends SentMessages {
  readonly state: State;
  readonly received: number;
  /** Present if the journal could be shorter. */
  readonly opening?: Opening;
}

/** The state that a journal describes, or nothing if it holds an event that could not happen. */
export function replay<State>(
  reducer: Reducer<State>,
  initial: State,
  entries: readonly JournalEntry[],
  /** Is shown each entry that is a step, with the state that it led to. */
  visit?: (state: State, entry: JournalEntry) => void,
): Replay<State> | undefined {
  let past = { state: initial, sent: [] as Message[], forgotten: 0, received: 0, acknowledged: 0 };
  let opening: Opening | undefined;
  for (const entry of entries) {
    opening?.entries.push(entry);
    if (entry.type === 'checkpoint') {
      const { carried, kept, forgotten, received } = entry;
      const state = reducer.startFrom?.(initial, carried);
      if (state === undefined) return undefined;
      past = { state, sent: [...kept], forgotten, received, acknowledged: forgotten };
      opening = undefined;
    }
    if (entry.type === 'acknowledged') past.acknowledged = Math.max(past.forgotten, entry.count);
    if (entry.type !== 'act' && entry.type !== 'receive') continue;
    if (entry.type === 'receive') past.received++;
    if (entry.type === 'receive' && entry.message.type === 'ignored') continue;
    const step =
      entry.type === 'act'
        ? reducer.act(past.state, entry.act)
        : reducer.receive(past.state, entry.message);
    if (!step) return undefined;
    const carried = reducer.carryOver?.(past.state, step.state);
    past.state = step.state;
    visit?.(step.state, entry);
    const sentCount = past.forgotten + past.sent.push(...entry.sent);
    if (carried)
      opening = { at: entry.at, carried, sentCount, received: past.received, entries: [] };
  }
  return { ...past, opening };
}
