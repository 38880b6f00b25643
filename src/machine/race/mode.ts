import { acceptRaceWelcome, racerHello } from '../protocol/race-handshake';
import type { GameMode } from '../session/game-mode';
import type { Session } from '../session/session';
import { stepChart } from '../session/step-chart';
import { RACER_MESSAGE_TYPES, openingRace, raceChart } from './chart';
import { LiveRace, type RaceTypes } from './live';
import { actFor, explainRefusal } from './moves';

export type RaceSession = Session<RaceTypes>;

/** Up to eight racers, who fire at once at a referee's fleet. Each of them dials the referee. */
export const raceMode: GameMode<RaceTypes> = {
  name: 'race',
  handshake: { guest: { helloFrom: racerHello, acceptWelcome: acceptRaceWelcome } },
  initial: ({ race }) => (race === undefined ? undefined : openingRace(race)),
  reducer: {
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
  },
  actFor,
  explainRefusal,
  start: (session, { referee }) => new LiveRace(session, referee),
};
