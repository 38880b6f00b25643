import type { Cell } from '../../game/cell';
import type { Level } from '../../game/computer/levels';
import type { Fleet } from '../../game/fleet';
import type { Departure, PlayerIndex, Volley } from '../../game/melee/battle';
import type { Ship } from '../../game/ship';
import type { Shot } from '../../game/shots';
import type { JoinInfo } from './connect-view';
import type { ChatLine, ChatView, LinkView, SavedFleetView } from './match-view';

/**
 * `Setup` and `Ready` are the lobby, where ships are placed. A volley is `Aiming`, `Picked`,
 * `Opening` and `Answering`; a player whose fleet has sunk goes through the last three.
 */
export type MeleeState =
  | 'Setup'
  | 'Ready'
  | 'Committing'
  | 'Aiming'
  | 'Picked'
  | 'Opening'
  | 'Answering'
  | 'Revealing'
  | 'Over';

interface Somebody {
  /** The same for as long as they stay, from one melee to the next. */
  readonly id: string;
  /** Unlike any other in the same list. */
  readonly name: string;
  readonly me: boolean;
  readonly computer?: Level;
  /** It can be reached, directly or through others. */
  readonly connected: boolean;
  /** Over all melees so far, the one on screen included. */
  readonly total: number;
}

export interface MemberView extends Somebody {
  readonly stage: 'not-ready' | 'ready' | 'playing';
  /** A computer player that this app runs, and so can take away. */
  readonly removable?: boolean;
}

export interface MeleePlayerView extends Somebody {
  /** At this player's fleet, oldest first. Each answer was checked on arrival. */
  readonly shots: readonly Shot[];
  /** False once the fleet has sunk, or the player is out. */
  readonly afloat: boolean;
  readonly out?: Departure;
  /** Has picked in this volley. */
  readonly picked: boolean;
  /** In this melee. At its end, `bonus` is part of them. */
  readonly points: number;
  /** For the last fleet afloat. */
  readonly bonus: number;
  /** Once it has been revealed and has passed the audit. */
  readonly fleet?: readonly Ship[];
}

/** What the game cannot go on without. */
export type MeleeWait =
  /** `count` more have to join. */
  | { readonly for: 'players'; readonly count: number }
  | {
      /**
       * `melee` is the end of one that this player is not in, `seat` a place in a full one, `start`
       * their word that they see the same players, and `vote` their word to go on without someone.
       */
      readonly for:
        | 'melee'
        | 'seat'
        | 'ready'
        | 'start'
        | 'fleet'
        | 'pick'
        | 'open'
        | 'answers'
        | 'reveal'
        | 'vote';
      /** Other players' names. */
      readonly from: readonly string[];
      /** Until the game goes on without them. It is given only once they are late. */
      readonly secondsLeft?: number;
    };

export type MeleeEndingView =
  | { readonly result: 'win' | 'lose'; readonly winners: readonly PlayerIndex[] }
  | {
      readonly result: 'none';
      /**
       * `alone`: all the others fell silent. `left-behind`: they went on without this player.
       * `lost-moves`: this app's saved game is older than what it had already sent.
       */
      readonly why: 'alone' | 'left-behind' | 'lost-moves';
    };

/** `match` is the melee's number, and `shots` counts its finished volleys. */
export interface MeleeLine extends ChatLine {
  /** The speaker's name. */
  readonly from: string;
  /** The name of the one player whom it was for. */
  readonly to?: string;
}

export interface MeleeView {
  readonly kind: 'melee';
  readonly state: MeleeState;
  /** Of the melee that is on screen or about to begin, counted from 1. */
  readonly number: number;
  /** Everyone who is here, in the order of their arrival. */
  readonly members: readonly MemberView[];
  /** In the same order for everyone; a `PlayerIndex` is a place in it. Empty in the lobby. */
  readonly players: readonly MeleePlayerView[];
  /** Those that are finished, oldest first. */
  readonly volleys: readonly Volley[];
  /** Missing only until the first random fleet has been stored. */
  readonly fleet?: Fleet;
  /** In the volley under way. */
  readonly pick?: Cell;
  /** In `Aiming`, until the app picks for the player. */
  readonly secondsToPick?: number;
  /** In `Setup`, until the others begin without this player. */
  readonly secondsToReady?: number;
  readonly waiting?: MeleeWait;
  /** In `Over`. */
  readonly ending?: MeleeEndingView;
  readonly chat?: ChatView<MeleeLine>;
  /** Only in `Setup`. */
  readonly savedFleet?: SavedFleetView;
  /** `reconnecting` while there are others, and none can be reached. */
  readonly link: LinkView;
  /** Anyone can join by this member's address. */
  readonly invitation?: JoinInfo;
}
