import { acceptRaceWelcome, racerHello } from '../protocol/race-handshake';
import type { GameMode } from '../session/game-mode';
import type { Session } from '../session/session';
import { SingleLink } from '../session/single-link';
import { openingRace } from './chart';
import { LiveRace, type RaceTypes } from './live';
import { actFor, explainRefusal } from './moves';
import { raceReducer } from './reducer';

export type RaceSession = Session<RaceTypes>;

const handshake = { guest: { helloFrom: racerHello, acceptWelcome: acceptRaceWelcome } };

/** Up to eight racers, who fire at once at a referee's fleet. Each of them dials the referee. */
export const raceMode: GameMode<RaceTypes> = {
  name: 'race',
  connect: (session, network) => new SingleLink(session, network, handshake),
  initial: ({ race }) => (race === undefined ? undefined : openingRace(race)),
  reducer: raceReducer,
  actFor,
  explainRefusal,
  start: (session, { referee, saveRecord }) => new LiveRace(session, referee, saveRecord),
};
