import type { Rules } from './rules';
import type { ShotResult } from './shots';

export const SEATS = ['host', 'guest'] as const;
export type Seat = (typeof SEATS)[number];

export const otherSeat = (seat: Seat): Seat => (seat === 'host' ? 'guest' : 'host');

/** The host opens the first match of a series, and rematches alternate. */
export const openerOf = (matchNumber: number): Seat => (matchNumber % 2 === 1 ? 'host' : 'guest');

export interface Turn {
  readonly by: Seat;
  /** Shots that this turn is sure to have, the next one included. */
  readonly shotsLeft: number;
  /** Ships that each seat still has. */
  readonly afloat: Readonly<Record<Seat, number>>;
}

function freshTurn(rules: Rules, by: Seat, afloat: Turn['afloat']): Turn {
  return { by, afloat, shotsLeft: rules.turn === 'shot-per-ship' ? afloat[by] : 1 };
}

export function firstTurn(rules: Rules, by: Seat): Turn {
  return freshTurn(rules, by, { host: rules.ships.length, guest: rules.ships.length });
}

/** The turn after the shooter of this one got `result`. */
export function nextTurn(rules: Rules, turn: Turn, result: ShotResult): Turn {
  const target = otherSeat(turn.by);
  const afloat =
    result === 'sunk' ? { ...turn.afloat, [target]: turn.afloat[target] - 1 } : turn.afloat;
  const shotsLeft = rules.turn === 'until-miss' && result !== 'miss' ? 1 : turn.shotsLeft - 1;
  return shotsLeft > 0 ? { by: turn.by, shotsLeft, afloat } : freshTurn(rules, target, afloat);
}

/** The seat whose whole fleet is sunk, if any. */
export function sunkSeat(turn: Turn): Seat | undefined {
  return SEATS.find((seat) => turn.afloat[seat] === 0);
}
