import type { Cell } from '../../game/cell';
import type { PersonalBest } from '../../game/personal-best';
import type { Progress, RaceTerms, RoundOutcome } from '../../game/race';
import type { Sentence } from '../../game/sentence';
import type { Ship } from '../../game/ship';
import type { Shot } from '../../game/shots';
import type { JoinInfo, Visibility } from './connect-view';
import type { ChatLine, ChatView, LinkView } from './match-view';
import type { RetryView } from './retry-view';

/** Where the player chooses how to race. */
export interface RaceMenuView {
  readonly kind: 'race-menu';
  /** A port or a server is being opened. */
  readonly opening: boolean;
}

export type RaceState = 'Lobby' | 'Countdown' | 'Aiming' | 'Firing' | 'Out' | 'Over';

export interface RacerView extends Progress {
  readonly id: number;
  /** Unlike any other in the race. */
  readonly name: string;
  readonly me: boolean;
  readonly host: boolean;
  readonly presence: 'here' | 'away' | 'left';
  /** In the latest round. `waiting` is not in it, and `lost` still had misses when it ended. */
  readonly part: 'waiting' | 'racing' | 'out' | 'won' | 'lost';
  /** From the latest round, once it is over, for those who were in it. */
  readonly points?: number;
  readonly total: number;
  /** Missing if the referee does not count them. */
  readonly wins?: number;
  /** This player is the host, and may send this racer away. */
  readonly maySendAway?: boolean;
}

/** `match` is the latest round that this racer was in, and `shots` counts their own. */
export interface RaceLine extends ChatLine {
  /** The speaker's name. */
  readonly from?: string;
  /** Why the referee could not pass a message on. Nobody said such a line, so it has no `text`. */
  readonly bounced?: Sentence;
  /** The name of the one racer whom it was for. */
  readonly to?: string;
}

export interface RoundResultView extends RoundOutcome {
  readonly winner?: string;
  /** Once the referee has revealed it. */
  readonly fleet?: readonly Ship[];
}

/** The window counts on from `startedAt` by itself, so a running clock sends no Views. */
export interface StopwatchView {
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  /** Once it has stopped. */
  readonly seconds?: number;
}

/** What a player who races alone is up against. */
export interface SoloView {
  /** The shots that the expert needs for this round's fleet. Missing while that is worked out. */
  readonly par?: number;
  /** Missing until a first win. */
  readonly best?: PersonalBest;
  /** As it stood when this round began. */
  readonly bestBefore?: PersonalBest;
}

export interface RaceView extends RaceTerms {
  readonly kind: 'race';
  /** `Lobby` is also for a racer who sits a round out. `Out` watches the others finish. */
  readonly state: RaceState;
  /** Where the referee runs. It is `alone` when that is here, and nobody else can join. */
  readonly referee: 'alone' | 'here' | 'player' | 'server';
  /** The latest round, or 0 before the first. */
  readonly round: number;
  readonly running: boolean;
  /** This player is the host and no round is running, so they may start one or set its misses. */
  readonly mayStart: boolean;
  /** In the order of their arrival. */
  readonly racers: readonly RacerView[];
  /** This player's own, each checked on arrival. */
  readonly shots: readonly Shot[];
  readonly aimed?: Cell;
  readonly missesLeft: number;
  /** In `Countdown`, whole seconds to go. */
  readonly countdown?: number;
  /** For `reloadMs` after each shot. A shot is refused meanwhile. */
  readonly reloading: boolean;
  /** In `Over`. */
  readonly ending?: RoundResultView;
  /** The round that has ended can be reviewed. */
  readonly recorded?: boolean;
  /** When alone, from Go. */
  readonly stopwatch?: StopwatchView;
  /** When alone. */
  readonly solo?: SoloView;
  readonly retry?: RetryView;
  /** Missing when alone. */
  readonly chat?: ChatView<RaceLine>;
  /** To the referee. When it is not connected, `error` says why. */
  readonly link: LinkView;
  /** For the player who runs the referee, and for everyone in a race on a server. */
  readonly invitation?: JoinInfo;
  /** For the player who runs the referee: whether the race is announced nearby. */
  readonly visibility?: Visibility;
}
