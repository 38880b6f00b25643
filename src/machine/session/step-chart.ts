import { transition, type AnyStateMachine, type EventFromLogic, type SnapshotFrom } from 'xstate';
import type { Message } from '../protocol/message';
import type { Step } from './replay';

/**
 * Steps a chart as a value, so that the step can be stored before it takes effect. What it sends
 * are the parameters of its `send` actions. There is no step if it has no transition for the event.
 */
export function stepChart<Chart extends AnyStateMachine>(
  chart: Chart,
  snapshot: SnapshotFrom<Chart>,
  event: EventFromLogic<Chart>,
): Step<SnapshotFrom<Chart>> | undefined {
  const [state, actions] = transition(chart, snapshot, event);
  const executable: readonly { type: string; params: unknown }[] = actions;
  const sent = executable.flatMap(({ type, params }) =>
    type === 'send' ? (params as Message[]) : [],
  );
  return state === snapshot && sent.length === 0 ? undefined : { state, sent };
}
