import { acceptHello, acceptWelcome, helloFrom, termsOf, welcomeFrom } from '../protocol/handshake';
import type { GameMode } from '../session/game-mode';
import type { Session } from '../session/session';
import { SingleLink } from '../session/single-link';
import { openingMatch } from './chart';
import { LiveMatch, type MatchTypes } from './live';
import { actFor, explainRefusal } from './moves';
import { matchReducer } from './reducer';

export type MatchSession = Session<MatchTypes>;

const handshake = { guest: { helloFrom, acceptWelcome }, host: { acceptHello, welcomeFrom } };

/** Two players, each with a fleet, who fire by turns. One hosts and the other dials. */
export const matchMode: GameMode<MatchTypes> = {
  name: 'match',
  connect: (session, network) => new SingleLink(session, network, handshake),
  initial(seating) {
    const terms = termsOf(seating);
    return terms && openingMatch(terms, seating.seat);
  },
  reducer: matchReducer,
  actFor,
  explainRefusal,
  start: (session, { saveRecord }) => new LiveMatch(session, saveRecord),
};
