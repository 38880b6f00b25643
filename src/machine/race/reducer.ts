import { sentence } from '../../game/sentence';
import { BOUNCES } from '../protocol/race-message';
import { EMPTY_CHAT } from '../session/chat-log';
import type { Reducer } from '../session/replay';
import { stepChart } from '../session/step-chart';
import { RACER_MESSAGE_TYPES, raceChart, type RaceConditions, type RaceSnapshot } from './chart';

/** Turns a racer's acts and the referee's messages into the race chart's events. */
export const raceReducer: Reducer<RaceSnapshot, RaceConditions> = {
  // What a racer does is exactly what it sends.
  act(race, act, conditions) {
    if (act.type !== 'race' || !RACER_MESSAGE_TYPES.includes(act.race.type)) return undefined;
    const step = stepChart(raceChart, race, { ...act.race, conditions });
    return step && { ...step, sent: [act] };
  },
  receive(race, message) {
    if (message.type !== 'race') return undefined;
    if (message.race.type === 'leave') return stepChart(raceChart, race, { type: 'abandon' });
    const isOurs = RACER_MESSAGE_TYPES.includes(message.race.type);
    return isOurs ? undefined : stepChart(raceChart, race, message.race);
  },
  carryOver(before, { context: { round, roster, chatLog } }) {
    if (!round || round.number === before.context.round?.number) return undefined;
    const { number, misses, countdownMs, sealed } = round;
    return {
      mode: 'race',
      round: { type: 'round', number, misses, countdownMs, commitment: sealed.commitment },
      roster,
      // A sentence's code is free to change, so the referee's reason is stored in its place.
      chat: chatLog.lines.map((line) => ({
        ...line,
        bounced: BOUNCES.find((reason) => line.bounced?.code === `bounce.${reason}`),
      })),
    };
  },
  startFrom(initial, carried) {
    if (carried.mode !== 'race') return undefined;
    const lines = carried.chat.map((line) => ({
      ...line,
      bounced: line.bounced && sentence(`bounce.${line.bounced}`),
    }));
    const context = {
      ...initial.context,
      roster: carried.roster,
      chatLog: { ...EMPTY_CHAT, lines },
    };
    const lobby = raceChart.resolveState({ value: 'Lobby', context });
    return stepChart(raceChart, lobby, carried.round)?.state;
  },
};
