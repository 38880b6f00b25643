import type { Cell } from '../../game/cell';
import type { Level } from '../../game/computer/levels';
import type { Fleet } from '../../game/fleet';
import type { Odds } from '../../game/odds/odds';
import type { Outcome } from '../../game/outcome';
import type { Result } from '../../game/result';
import type { Rules } from '../../game/rules';
import type { Sentence } from '../../game/sentence';
import type { Ship } from '../../game/ship';
import type { Seat } from '../../game/turn';
import type { Shot } from '../../game/shots';
import type { JoinInfo } from './connect-view';
import type { RetryView } from './retry-view';

export interface Score {
  readonly me: number;
  readonly opponent: number;
}

export type MatchState =
  'Setup' | 'Start' | 'Attacking' | 'AttackWait' | 'Waiting' | 'Win' | 'Lose';

export type LoggedShot = Shot & { readonly by: 'me' | 'opponent' };

export interface MatchView {
  readonly kind: 'match';
  readonly state: MatchState;
  readonly seat: Seat;
  readonly rules: Rules;
  /** Counted from 1 within the series. */
  readonly number: number;
  readonly score: Score;
  readonly opponent: {
    readonly name: string;
    readonly computer: boolean;
    readonly level?: Level;
    readonly ready: boolean;
  };
  /** Missing only until the first random fleet has been stored. */
  readonly fleet?: Fleet;
  /** Both players' answered shots, oldest first. Each answer was checked on arrival. */
  readonly shots: readonly LoggedShot[];
  /** The shot that waits for its answer. */
  readonly aimed?: Cell;
  /** Shots that whoever is firing is sure to have in this turn, an unanswered one included. */
  readonly shotsLeft: number;
  /** Missing against the computer. */
  readonly chat?: ChatView;
  /** Only in Setup. */
  readonly savedFleet?: SavedFleetView;
  /** Against the expert: how many of the player's fleets it remembers, or why it cannot. */
  readonly remembered?: Result<number>;
  readonly link: LinkView;
  readonly wait?: OpponentTimerView;
  /** Never against the computer. */
  readonly deadline?: DeadlineView;
  readonly ending?: ResultView;
  /** Only against the computer. */
  readonly coach?: CoachView;
  readonly retry?: RetryView;
}

export interface ChatLine {
  /** Counted from 1 over the series. */
  readonly id: number;
  readonly by: 'me' | 'opponent';
  readonly text: string;
  /** Its place in the log: in which match it was said or heard, and after how many shots. */
  readonly match: number;
  readonly shots: number;
}

export interface ChatView<Line = ChatLine> {
  /** The latest, oldest first. */
  readonly lines: readonly Line[];
  /** How many lines are left out because chat is muted. */
  readonly hidden: number;
  /** False once there is nobody left to talk to. */
  readonly open: boolean;
}

export interface SavedFleetView {
  /** This opponent has seen the fleet that is on the board. */
  readonly seen: boolean;
  /** The saved fleet for these rules: whether it is on the board, and known to this opponent. */
  readonly saved?: { readonly placed: boolean; readonly seen: boolean };
  /** The fleet last played with under these rules. */
  readonly last?: { readonly placed: boolean };
}

export interface LinkView {
  /** `closed` is final: the opponent left, or the host sent this guest away. */
  readonly status: 'connected' | 'reconnecting' | 'closed';
  /** Milliseconds from the last shot to its answer. */
  readonly latency?: number;
  /** A round trip takes long enough to be worth saying. */
  readonly slow?: boolean;
  /** Why the link is down, when more is known than that it dropped. */
  readonly error?: Sentence;
  /** Missing against the computer, as are the two fields below. */
  readonly safetyCode?: string;
  /** For a host: where the guest can find it now. */
  readonly invitation?: JoinInfo;
  /** For a guest: the address that it redials, which a `redial` Intent changes. */
  readonly address?: string;
}

/** Shown only once an opponent's delay is worth mentioning. */
export interface OpponentTimerView {
  readonly reason: 'away' | 'answer' | 'ready' | 'shot';
  /** At 0 the player may send `claim` or `keep-waiting`. */
  readonly secondsLeft: number;
  /** A claim ends the match with no result until both fleets are committed, and when `absent`. */
  readonly wins: boolean;
  /** This app was asleep or closed for so long that the opponent may have claimed already. */
  readonly absent?: true;
  /** The player chose to keep waiting. They can still claim. */
  readonly patient: boolean;
}

/** The player's own countdown, in the last minute that they have for a move. */
export interface DeadlineView {
  readonly reason: 'ready' | 'shot';
  /** At 0 the opponent may claim. The player can move until they do. */
  readonly secondsLeft: number;
}

export interface ResultView extends Outcome {
  /** Present once the opponent has revealed a fleet. */
  readonly enemyFleet?: readonly Ship[];
  /** `unavailable` until both fleets are verified, and while the opponent is gone. */
  readonly rematch: 'unavailable' | 'open' | 'asked' | 'offered';
  readonly opponentLeft: boolean;
  /** Both fleets were committed, so that there is a record to review. */
  readonly recorded: boolean;
  /** The opponent's reveal is on its way, so that a missing proof is no news yet. */
  readonly checking?: true;
  /** As in a review, for the fleet that the player sank. It comes a moment after the ending. */
  readonly expertShots?: number;
  /** It comes once History has been read. */
  readonly achievement?: Achievement;
}

/** What makes a win stand out from the player's earlier matches. */
export type Achievement =
  | { readonly kind: 'first-win' }
  | { readonly kind: 'first-over-level'; readonly level: Level }
  | { readonly kind: 'fewest-shots'; readonly shots: number }
  | { readonly kind: 'streak'; readonly wins: number };

/** The heat map that may help a player against the computer. */
export interface CoachView {
  readonly on: boolean;
  /** For the shots so far. Missing while they are being worked out. */
  readonly odds?: Odds;
}
