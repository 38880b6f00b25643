import { sentence, type Sentence } from '../../game/sentence';
import { SEATS, type Seat } from '../../game/turn';
import type { MatchView } from '../api/view';
import type { TwoPlayersPhase, TwoPlayersView } from '../api/two-players-view';
import type { MatchSession } from './mode';

/** Both sessions of a match that two players play at one computer. */
export type Seats = Readonly<Record<Seat, MatchSession>>;

/** What a player who gives no name is called. */
export const UNNAMED = { host: 'Player 1', guest: 'Player 2' } as const;

/** Who has yet to hide a fleet. The host goes first. */
export const placerOf = (seats: Seats): Seat | undefined =>
  SEATS.find((seat) => seats[seat].state?.matches('Setup'));

/** Why the match cannot go on. The screen shows no link, so it is told here if two journals disagree. */
export function problemOf(seats: Seats): Sentence | undefined {
  if (SEATS.some((seat) => seats[seat].linkState.error?.code === 'out-of-step')) {
    return sentence('link-error.out-of-step');
  }
  return seats.host.storageError ?? seats.guest.storageError;
}

function phaseOf(seats: Seats, host: MatchView, isPlacing: boolean): TwoPlayersPhase {
  const { ending } = host;
  if (ending) {
    const { result, reason, enemyFleet, rematch, recorded } = ending;
    const winner = ({ win: 'host', lose: 'guest', none: undefined } as const)[result];
    const fleets = { host: host.fleet, guest: enemyFleet };
    const mayRematch = rematch !== 'unavailable';
    return { state: 'Over', ending: { winner, reason, fleets, mayRematch, recorded } };
  }
  const placer = placerOf(seats);
  if (!placer) return { state: 'Attacking' };
  const fleet = isPlacing ? seats[placer].view()?.fleet : undefined;
  return fleet ? { state: 'Setup', fleet } : { state: 'Curtain' };
}

/** What both players may know, and once the curtain is lifted, the fleet that is being placed. */
export function twoPlayersView(seats: Seats, isPlacing: boolean): TwoPlayersView | undefined {
  const [host, series] = [seats.host.view(), seats.host.state?.context];
  if (!host || !series) return undefined;
  const { rules, number, score, opponent, shots, shotsLeft } = host;
  return {
    kind: 'two-players',
    ...phaseOf(seats, host, isPlacing),
    rules,
    number,
    names: { host: seats.host.seating.name, guest: opponent.name },
    score: { host: score.me, guest: score.opponent },
    turn: placerOf(seats) ?? series.turn.by,
    shots: shots.map((shot) => ({ ...shot, by: shot.by === 'me' ? 'host' : 'guest' })),
    shotsLeft,
  };
}
