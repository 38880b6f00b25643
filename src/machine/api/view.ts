import type { Level } from '../../game/computer/levels';
import type { RulesName } from '../../game/rules';
import type { Paragraph } from '../../game/sentence';
import type { HostingView, JoiningView } from './connect-view';
import type { GuestView } from './guest-view';
import type { Download, HistoryView, ReviewView } from './history-view';
import type { MatchView, Score } from './match-view';
import type { MeleeView } from './melee-view';
import type { Preferences } from './preferences';
import type { RaceMenuView, RaceView } from './race-view';
import type { TwoPlayersMenuView, TwoPlayersView } from './two-players-view';

export type * from './connect-view';
export type * from './match-view';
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
  /** The player's last Intent made the expert forget their games. */
  readonly gamesForgotten?: boolean;
  /** Another copy of the app has the player's profile, so this one has data of its own. */
  readonly secondCopy?: boolean;
  /** This is a guest's page in a browser: one game, with no Home, History or Review. */
  readonly webGuest?: boolean;
  /** The window is about to close in mid-match, and waits for a `close` Intent. */
  readonly closing: boolean;
}

/** What went wrong and what to try. The id tells a repeat from the same notice staying up. */
export interface Notice {
  readonly id: number;
  readonly text: Paragraph;
  /** The field that it belongs beside, on a screen with more than one. */
  readonly about?: 'server';
}

export type Screen =
  | HomeView
  | GuestView
  | HostingView
  | JoiningView
  | MatchView
  | TwoPlayersMenuView
  | TwoPlayersView
  | HistoryView
  | ReviewView
  | RaceMenuView
  | RaceView
  | MeleeView;

export interface HomeView {
  readonly kind: 'home';
  /** Series that can be resumed, newest first. */
  readonly saved: readonly SavedSeries[];
}

export interface SavedSeries {
  readonly id: string;
  readonly opponent: string;
  /** Missing for a race, and for a guest who has yet to hear them. */
  readonly rules?: RulesName;
  /** Present when the opponent is the computer. */
  readonly level?: Level;
  /** With two players at this computer, the first one's name. `opponent` is the second's. */
  readonly firstPlayer?: string;
  readonly score: Score;
  readonly matchNumber: number;
  readonly shots: number;
  /** The match is over; resuming lets the fleets be checked, or a rematch be played. */
  readonly over: boolean;
  /** The opponent has not acknowledged how it ended. */
  readonly untold?: boolean;
  /** The app is trying to tell them by itself. Otherwise only resuming does. */
  readonly delivering?: boolean;
  /** Milliseconds since 1970. */
  readonly playedAt: number;
  /** For a seat in a race. `opponent` is then its address, and `score.me` the player's total. */
  readonly race?: true;
  /** For a seat in a melee. `score.me` is then the player's total, and `shots` counts volleys. */
  readonly melee?: {
    /** The other players of its latest melee. There are none before the first. */
    readonly rivals: readonly string[];
    /** It was cut off a moment ago, and the others will soon go on without this player. */
    readonly urgent: boolean;
  };
}
