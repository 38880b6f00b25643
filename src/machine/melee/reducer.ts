import { placementOf } from '../../game/ship';
import { EMPTY_CHAT } from '../session/chat-log';
import type { Reducer } from '../session/replay';
import { stepChart } from '../session/step-chart';
import { meleeChart, type MeleeSnapshot } from './chart';
import { fleetIfLegal } from './context';

/** A member's acts are the chart's events. Messages reach the chart only inside an act. */
export const meleeReducer: Reducer<MeleeSnapshot> = {
  act: (melee, act) => (act.type === 'melee' ? stepChart(meleeChart, melee, act.melee) : undefined),
  receive: () => undefined,
  carryOver(before, { context: { play, entry, salts, totals, chatLog } }) {
    if (!play || play.terms === before.context.play?.terms) return undefined;
    const { terms, startedAt: at, fleet } = play;
    const layout = fleet.map(placementOf);
    return { mode: 'melee', terms, at, entry, layout, salts, totals, chat: chatLog.lines };
  },
  startFrom(initial, carried) {
    if (carried.mode !== 'melee') return undefined;
    const { terms, at, entry, layout, salts, totals, chat: lines } = carried;
    const fleet = fleetIfLegal(layout);
    const chatLog = { ...EMPTY_CHAT, lines };
    const context = { ...initial.context, entry, fleet, salts, totals, chatLog };
    const ready = meleeChart.resolveState({ value: 'Ready', context });
    return fleet && stepChart(meleeChart, ready, { type: 'begin', terms, at })?.state;
  },
};
