import type { Reducer } from '../session/replay';
import { stepChart } from '../session/step-chart';
import { matchChart, type MatchEvent, type MatchSnapshot } from './chart';
import { AS_JOURNALLED, type MatchConditions } from './conditions';

/** Turns our acts and their messages into the match chart's events. */
export const matchReducer: Reducer<MatchSnapshot, MatchConditions> = {
  act: (match, act, conditions = AS_JOURNALLED) =>
    act.type === 'race' ? undefined : stepChart(matchChart, match, { ...act, conditions }),
  receive: (match, message) =>
    stepChart(matchChart, match, { ...message, type: `their.${message.type}` } as MatchEvent),
  actAnsweredBy: (message) =>
    message.type === 'answer' ? { type: 'fire', cell: message.answer.cell } : undefined,
};
