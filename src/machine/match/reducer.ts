import { EMPTY_CHAT } from '../session/chat-log';
import type { Reducer } from '../session/replay';
import { stepChart } from '../session/step-chart';
import { matchChart, type MatchEvent, type MatchSnapshot } from './chart';
import { AS_JOURNALLED, type MatchConditions } from './conditions';
import { openingSeries } from './series';

/** Turns our acts and their messages into the match chart's events. */
export const matchReducer: Reducer<MatchSnapshot, MatchConditions> = {
  act: (match, act, conditions = AS_JOURNALLED) =>
    act.type === 'race' || act.type === 'melee'
      ? undefined
      : stepChart(matchChart, match, { ...act, conditions }),
  receive: (match, message) =>
    stepChart(matchChart, match, { ...message, type: `their.${message.type}` } as MatchEvent),
  actAnsweredBy: (message) =>
    message.type === 'answer' ? { type: 'fire', cell: message.answer.cell } : undefined,
  carryOver(before, { context: { transcript, earlier, chatLog } }) {
    if (transcript.number === before.context.transcript.number) return undefined;
    return { mode: 'match', number: transcript.number, score: earlier, chat: chatLog.lines };
  },
  startFrom({ context: { seat, transcript } }, carried) {
    if (carried.mode !== 'match') return undefined;
    const { number, score: earlier, chat: lines } = carried;
    const terms = { rules: transcript.rules, series: transcript.series, number };
    const context = { ...openingSeries(terms, seat), earlier, chatLog: { ...EMPTY_CHAT, lines } };
    return matchChart.resolveState({ value: 'Setup', context });
  },
};
