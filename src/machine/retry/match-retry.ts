import { STRATEGIES } from '../../game/computer/strategy';
import { SEATS, otherSeat, type Seat } from '../../game/turn';
import { memoryNetwork } from '../link/in-memory';
import type { Network } from '../link/endpoints';
import { COMPUTER_PAUSE_MS, playAsComputer } from '../match/bot';
import { openingMatch, type MatchSnapshot } from '../match/chart';
import { matchMode } from '../match/mode';
import { matchReducer } from '../match/reducer';
import { NONCE_BYTES } from '../protocol/frame';
import { newGuest, newHost, type SeatInfo } from '../protocol/handshake';
import { NULL_JOURNAL } from '../protocol/journal';
import { randomSalts, type Environment } from '../runtime/environment';
import type { Step } from '../session/replay';
import { Session } from '../session/session';
import type { MatchPosition } from './position';
import type { Retry } from './retry';

/** Steps both seats' charts to the position, and hands each message straight to the other seat. */
function playUpTo(env: Environment, position: MatchPosition): Record<Seat, MatchSnapshot> {
  const { rules, opener, fleets, shots } = position;
  // A match's number is what decides who opens it.
  const terms = { rules, series: env.secret(NONCE_BYTES), number: opener === 'host' ? 1 : 2 };
  const states = { host: openingMatch(terms, 'host'), guest: openingMatch(terms, 'guest') };

  function take(seat: Seat, step: Step<MatchSnapshot> | undefined): void {
    if (!step) throw new Error('The position cannot be reached');
    states[seat] = step.state;
    const other = otherSeat(seat);
    for (const message of step.sent) take(other, matchReducer.receive(states[other], message));
  }

  for (const seat of SEATS) {
    take(seat, matchReducer.act(states[seat], { type: 'arrange', layout: fleets[seat] }));
    take(seat, matchReducer.act(states[seat], { type: 'ready', salts: randomSalts(env, rules) }));
  }
  for (const { by, cell } of shots) take(by, matchReducer.act(states[by], { type: 'fire', cell }));
  return states;
}

/** The player hosts, and the computer is a guest on a link in memory. */
export function retryMatch(env: Environment, position: MatchPosition): Retry {
  const { rules, level, facts } = position;
  const states = playUpTo(env, position);
  const open = (seating: SeatInfo, network: Network) => {
    const state = states[seating.seat];
    const past = { state, sent: [], forgotten: 0, received: 0, acknowledged: 0 };
    return new Session(matchMode, { env, journal: NULL_JOURNAL, network, seating, past }, {});
  };

  const { listen, dial } = memoryNetwork(env.clock);
  const seed = env.secret(NONCE_BYTES);
  const session = open(
    { ...newHost(env, 'Player', rules.name), computer: { level, seed } },
    { listen },
  );
  const guest = open(newGuest(env, 'Computer', { address: 'memory' }), { dial });
  // An expert with its memory would know the player's fleet from this very record.
  const options = { strategy: STRATEGIES[level], seed, delayMs: COMPUTER_PAUSE_MS };
  const stop = playAsComputer(guest, env.clock, options);

  return {
    session,
    facts,
    view() {
      const view = session.linkState.connected ? session.view() : undefined;
      return view?.ending ? { ...view, ending: { ...view.ending, rematch: 'unavailable' } } : view;
    },
    close() {
      stop();
      session.close();
      guest.close();
      return Promise.resolve();
    },
  };
}
