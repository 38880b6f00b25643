import { createEmptyActor } from 'xstate';
import type { Terms } from '../../game/transcript';
import type { Seat } from '../../game/turn';
import { matchChart, type MatchEvent, type MatchSnapshot } from './chart';

type Scope = Parameters<typeof matchChart.transition>[2];

const self = createEmptyActor();
const nothing = (): void => undefined;

/**
 * The match chart has no effects, so one idle scope serves every step. XState's own `transition`
 * builds a new actor for each, which doubles the cost of a shot.
 */
const IDLE: Scope = {
  self: self as unknown as Scope['self'],
  system: self.system,
  id: self.id,
  sessionId: self.sessionId,
  actionExecutor: nothing,
  defer: nothing,
  emit: nothing,
  logger: nothing,
  stopChild: nothing,
};

export function openMatch(terms: Terms, seat: Seat): MatchSnapshot {
  return matchChart.getInitialSnapshot(IDLE, { terms, seat });
}

/** The match after an event, or nothing if the chart has no transition for it. */
export function stepMatch(match: MatchSnapshot, event: MatchEvent): MatchSnapshot | undefined {
  const next = matchChart.transition(match, event, IDLE);
  return next === match ? undefined : next;
}
