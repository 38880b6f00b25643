import type { Terms } from '../../game/transcript';
import type { Seat } from '../../game/turn';
import { stepChart } from '../session/step-chart';
import { matchChart, type MatchEvent, type MatchSnapshot } from './chart';
import { openingPosition } from './context';

/**
 * Resolved, not started. XState starts a chart by calling `assign`, and takes that for a mistake
 * inside another chart's action, which is where a rematch opens.
 */
export function initialMatch(terms: Terms, seat: Seat): MatchSnapshot {
  return matchChart.resolveState({ value: 'Setup', context: openingPosition(terms, seat) });
}

export function stepMatch(match: MatchSnapshot, event: MatchEvent): MatchSnapshot | undefined {
  return stepChart(matchChart, match, event);
}
