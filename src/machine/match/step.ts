import type { Terms } from '../../game/transcript';
import type { Seat } from '../../game/turn';
import { openChart, stepChart } from '../stepping';
import { matchChart, type MatchEvent, type MatchSnapshot } from './chart';

export function openMatch(terms: Terms, seat: Seat): MatchSnapshot {
  return openChart(matchChart, { terms, seat });
}

export function stepMatch(match: MatchSnapshot, event: MatchEvent): MatchSnapshot | undefined {
  return stepChart(matchChart, match, event);
}
