import type { Cell } from '../game/cell';
import type { Level } from '../game/computer/levels';
import type { Fleet } from '../game/fleet';
import type { Outcome } from '../game/outcome';
import type { RACE } from '../game/race';
import type { Rules, RulesName } from '../game/rules';
import type { Ship } from '../game/ship';
import type { Seat } from '../game/turn';
import type { Shot } from '../game/waters';
import type { CoachView, Download, HistoryView, ReviewView } from './history-view';
import type { ServerProblem } from './link/server-problem';
import type { Preferences } from './preferences';
import type { RaceMenuView, RaceView } from './race-view';

export type { Preferences };

/** All that a window draws. It is plain JSON, sent whole whenever it changes. */
export interface View {
  /** The player's name; empty until they give one. */
  readonly name: string;
  readonly preferences: Preferences;
  /** In notation: at most one for each set of ships. */
  readonly savedFleets: readonly string[];
  readonly screen: Screen;
  readonly notice?: Notice;
  readonly download?: Download;
  /** The window is about to close in mid-match, and waits for a `close` Intent. */
  readonly closing: boolean;
}

/** What went wrong and what to try. The id tells a repeat from the same notice staying up. */
export interface Notice {
  readonly id: number;
  readonly text: string;
  /** The field that it belongs beside, on a screen with more than one. */
  readonly about?: 'server';
}

export type Screen =
  | HomeView
  | HostingView
  | JoiningView
  | MatchView
  | HistoryView
  | ReviewView
  | RaceMenuView
  | RaceView;

export interface Score {
  readonly me: number;
  readonly opponent: number;
}

export interface HomeView {
  readonly kind: 'home';
  /** Series that can be resumed, newest first. */
  readonly saved: readonly SavedSeries[];
}

export interface SavedSeries {
  readonly id: string;
  readonly opponent: string;
  readonly score: Score;
  readonly matchNumber: number;
  readonly shots: number;
  /** The match is over; resuming lets the fleets be checked, or a rematch be played. */
  readonly over: boolean;
  /** Milliseconds since 1970. */
  readonly playedAt: number;
  /** For a seat in a race. `opponent` is then its address, and `score.me` the player's total. */
  readonly race?: true;
}

export interface LabelledAddress {
  /** Such as "Wi-Fi", "VPN" or "This computer". */
  readonly label: string;
  readonly address: string;
}

/** Where a guest can reach this host. */
export interface Invitation {
  /** The likeliest to work comes first. */
  readonly addresses: readonly LabelledAddress[];
  readonly port: number;
  /** The first address as a link that also carries the certificate's fingerprint. */
  readonly invite: string;
  readonly safetyCode: string;
  /** While it has an address, that comes first above. */
  readonly room?: RoomView;
}

/** A host's room on a server. */
export interface RoomView {
  readonly server: string;
  readonly listed: boolean;
  /** `reopening` goes on until it succeeds. `failed` is final. */
  readonly status: 'opening' | 'open' | 'reopening' | 'failed';
  readonly problem?: string;
  readonly cause?: ServerProblem['cause'];
  readonly code?: string;
  /** The server would not give the old code back, and the guest has yet to use the new one. */
  readonly moved?: boolean;
  /** The server's address with the room's code, once there is one. */
  readonly address?: string;
  readonly invite?: string;
}

/** `off` is the player's preference. `disabled` is the command line's, and cannot be undone. */
export type DiscoveryOff = 'off' | 'disabled';

/** Whether a hosted game is announced on the local network. */
export type Visibility = 'starting' | 'visible' | 'unavailable' | DiscoveryOff;

export interface ListedGame {
  readonly id: number;
  /** Cleaned, and unlike any other in the list. */
  readonly name: string;
  readonly address: string;
  /** Missing for a game that takes another version of the app. */
  readonly offer?: { readonly rules: RulesName | typeof RACE; readonly invite: string };
}

export interface NearbyView {
  /** `looked` once hosts have had time to answer. The looking goes on. */
  readonly status: 'looking' | 'looked' | 'unavailable' | DiscoveryOff;
  readonly games: readonly ListedGame[];
}

export interface LobbyView {
  readonly server: string;
  /** It is asked again every few seconds, even after it has failed. */
  readonly status: 'loading' | 'listed' | 'failed';
  readonly problem?: string;
  readonly games: readonly ListedGame[];
}

export interface HostingView {
  readonly kind: 'hosting';
  /** Missing for the moment that it takes to open the port. */
  readonly invitation?: Invitation;
  /** They can be changed until a guest arrives. */
  readonly rules: RulesName;
  readonly visibility: Visibility;
}

export interface JoiningView {
  readonly kind: 'joining';
  /** What was last submitted, as it was typed. */
  readonly address: string;
  readonly recent: readonly string[];
  readonly connecting: boolean;
  /** Missing while connecting, unless the player had been looking. */
  readonly nearby?: NearbyView;
  /** Once the player has asked for one. */
  readonly lobby?: LobbyView;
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
  readonly drydock?: DrydockView;
  readonly link: LinkView;
  readonly wait?: WaitView;
  readonly ending?: EndingView;
  /** Only against the computer. */
  readonly coach?: CoachView;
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

export interface DrydockView {
  /** This opponent has seen the fleet that is on the board. */
  readonly seen: boolean;
  /** The saved fleet for these rules: whether it is on the board, and known to this opponent. */
  readonly saved?: { readonly placed: boolean; readonly seen: boolean };
}

export interface LinkView {
  /** `closed` is final: the opponent left, or the host sent this guest away. */
  readonly status: 'connected' | 'reconnecting' | 'closed';
  /** Milliseconds from the last shot to its answer. */
  readonly latency?: number;
  /** Why the link is down, when more is known than that it dropped. */
  readonly problem?: string;
  /** Missing against the computer, as are the two fields below. */
  readonly safetyCode?: string;
  /** For a host: where the guest can find it now. */
  readonly invitation?: Invitation;
  /** For a guest: the address that it redials, which a `redial` Intent changes. */
  readonly address?: string;
}

/** Shown only once an opponent's delay is worth mentioning. */
export interface WaitView {
  readonly reason: 'away' | 'answer' | 'ready' | 'shot';
  /** At 0 the player may send `claim` or `keep-waiting`. */
  readonly secondsLeft: number;
  /** False until both fleets are committed: a claim then ends the match with no result. */
  readonly wins: boolean;
  /** The player chose to keep waiting. They can still claim. */
  readonly patient: boolean;
}

export interface EndingView extends Outcome {
  /** Present once the opponent has revealed a fleet. */
  readonly enemyFleet?: readonly Ship[];
  /** `unavailable` until both fleets are verified, and while the opponent is gone. */
  readonly rematch: 'unavailable' | 'open' | 'asked' | 'offered';
  readonly opponentLeft: boolean;
  /** Both fleets were committed, so that there is a record to review. */
  readonly recorded: boolean;
}
