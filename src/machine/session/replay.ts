import type { JournalEntry } from '../protocol/journal';
import type { Act, Message } from '../protocol/message';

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
}

export interface Replay<State> {
  readonly state: State;
  readonly sent: Message[];
  readonly received: number;
  readonly acknowledged: number;
}

/** The state that a journal describes, or nothing if it holds an event that could not happen. */
export function replay<State>(
  reducer: Reducer<State>,
  initial: State,
  entries: readonly JournalEntry[],
  /** Is shown each entry that is a step, with the state that it led to. */
  visit?: (state: State, entry: JournalEntry) => void,
): Replay<State> | undefined {
  const past = { state: initial, sent: [] as Message[], received: 0, acknowledged: 0 };
  for (const entry of entries) {
    if (entry.type === 'acknowledged') past.acknowledged = entry.count;
    if (entry.type !== 'act' && entry.type !== 'receive') continue;
    if (entry.type === 'receive') past.received++;
    if (entry.type === 'receive' && entry.message.type === 'ignored') continue;
    const step =
      entry.type === 'act'
        ? reducer.act(past.state, entry.act)
        : reducer.receive(past.state, entry.message);
    if (!step) return undefined;
    past.state = step.state;
    visit?.(step.state, entry);
    past.sent.push(...entry.sent);
  }
  return past;
}
