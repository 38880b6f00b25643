import { createEmptyActor, type AnyActorScope } from 'xstate';

const self = createEmptyActor();
const nothing = (): void => undefined;

/**
 * For a chart that has no effects and is stepped as a value, one idle scope serves every step.
 * XState's own `transition` builds a new actor for each, which doubles the cost of a shot.
 */
const IDLE: AnyActorScope = {
  self,
  system: self.system,
  id: self.id,
  sessionId: self.sessionId,
  actionExecutor: nothing,
  defer: nothing,
  emit: nothing,
  logger: nothing,
  stopChild: nothing,
};

interface Chart<Snapshot, Event, Input> {
  getInitialSnapshot(scope: AnyActorScope, input?: Input): Snapshot;
  transition(snapshot: Snapshot, event: Event, scope: AnyActorScope): Snapshot;
}

export function initialSnapshot<Snapshot, Input>(
  chart: Chart<Snapshot, never, Input>,
  input: NoInfer<Input>,
): Snapshot {
  return chart.getInitialSnapshot(IDLE, input);
}

/** The chart's state after an event, or nothing if it has no transition for it. */
export function stepChart<Snapshot, Event>(
  chart: Chart<Snapshot, Event, never>,
  snapshot: NoInfer<Snapshot>,
  event: NoInfer<Event>,
): Snapshot | undefined {
  const next = chart.transition(snapshot, event, IDLE);
  return next === snapshot ? undefined : next;
}
