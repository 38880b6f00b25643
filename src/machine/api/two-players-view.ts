import type { Fleet } from '../../game/fleet';
import type { Reason } from '../../game/outcome';
import type { Rules } from '../../game/rules';
import type { Ship } from '../../game/ship';
import type { Shot } from '../../game/shots';
import type { Seat } from '../../game/turn';
import type { CoachView } from './match-view';

export interface TwoPlayersMenuView {
  readonly kind: 'two-players-menu';
  /** What each player is called if they give no name. */
  readonly unnamed: Readonly<Record<Seat, string>>;
}

export type SeatShot = Shot & { readonly by: Seat };

export interface TwoPlayersResult {
  /** There is none if the players ended the match together. */
  readonly winner?: Seat;
  readonly reason: Reason;
  readonly fleets: Readonly<Partial<Record<Seat, readonly Ship[]>>>;
  readonly mayRematch: boolean;
  /** Both fleets were committed, so that there is a record to review. */
  readonly recorded: boolean;
}

/** Only the placer's own phase and the end have a field for a fleet. */
export type TwoPlayersPhase =
  | { readonly state: 'Curtain' }
  | { readonly state: 'Setup'; readonly fleet: Fleet }
  | { readonly state: 'Attacking' }
  | { readonly state: 'Over'; readonly ending: TwoPlayersResult };

/** A match that both of its players are looking at. The first player is the `host`. */
export type TwoPlayersView = TwoPlayersPhase & {
  readonly kind: 'two-players';
  readonly rules: Rules;
  /** Counted from 1 within the series. */
  readonly number: number;
  readonly names: Readonly<Record<Seat, string>>;
  readonly score: Readonly<Record<Seat, number>>;
  /** Who is to place a fleet, or to fire. */
  readonly turn: Seat;
  /** Oldest first. */
  readonly shots: readonly SeatShot[];
  /** Shots that this turn is sure to have. */
  readonly shotsLeft: number;
  /** The head start: one player's odds against the other's fleet. */
  readonly coach?: Pick<CoachView, 'odds'> & { readonly seat: Seat };
};
