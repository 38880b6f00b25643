import type { Hex } from '../../game/commitment';
import type { JournalEntry } from '../protocol/journal';
import { replay, type Reducer, type Replay } from '../session/replay';
import { initialSnapshot, stepChart } from '../session/step-chart';
import { RACER_MESSAGE_TYPES, raceChart, type RaceEvent, type RaceSnapshot } from './chart';
import type { RaceMessage } from '../protocol/race-message';

const isOwn = ({ type }: RaceMessage): boolean => RACER_MESSAGE_TYPES.some((own) => own === type);

function step(race: RaceSnapshot, event: RaceEvent): RaceSnapshot | undefined {
  return race.context.endedBy ? undefined : stepChart(raceChart, race, event);
}

/** What a racer does is exactly what it sends. */
export const raceReducer: Reducer<RaceSnapshot> = {
  act(race, act) {
    if (act.type !== 'race' || !isOwn(act.race)) return undefined;
    const state = step(race, act.race);
    return state && { state, sent: [act] };
  },
  receive(race, message) {
    if (message.type !== 'race') return undefined;
    const leaves = message.race.type === 'leave';
    if (isOwn(message.race) && !leaves) return undefined;
    const state = step(race, leaves ? { type: 'abandon' } : message.race);
    return state && { state, sent: [] };
  },
};

export function replayRace(
  race: Hex,
  entries: readonly JournalEntry[],
): Replay<RaceSnapshot> | undefined {
  return replay(raceReducer, initialSnapshot(raceChart, { race }), entries);
}
