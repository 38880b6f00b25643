import type { Level } from '../../game/computer/levels';
import type { FiringMap, HidingMap } from '../../game/habits';
import type { PlayerIndex, Volley } from '../../game/melee/battle';
import type { Odds } from '../../game/odds/odds';
import type { Outcome, Verdict } from '../../game/outcome';
import type { Rival, RoundOutcome } from '../../game/race';
import type { JudgedShot, Lesson } from '../../game/review/mistakes';
import type { PlacementGrade, Score } from '../../game/review/par';
import type { RatedShot, Rating } from '../../game/review/rating';
import type { Result } from '../../game/result';
import type { Rules, RulesName } from '../../game/rules';
import type { Sentence } from '../../game/sentence';
import type { Ship } from '../../game/ship';
import type { Seat } from '../../game/turn';
import type { Shot } from '../../game/shots';
import type { MeleePlayerView } from './melee-view';
import type { ReviewStep } from './retry-view';

interface SummaryBase {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  /** How many shots the player fired. */
  readonly shots: number;
}

export interface MatchSummary
  extends SummaryBase, Pick<Outcome, 'result' | 'reason' | 'verdict' | 'counts'> {
  readonly kind: 'match';
  readonly opponent: string;
  readonly level?: Level;
  readonly rules: RulesName;
  /** The seat that had the coach. */
  readonly coached?: Seat;
}

/** A match between two players at this computer. Its outcome is the host's, and its shots the winner's. */
export interface TwoPlayersSummary extends Omit<MatchSummary, 'kind' | 'opponent' | 'level'> {
  readonly kind: 'two-players';
  readonly names: Readonly<Record<Seat, string>>;
}

export interface RoundSummary extends SummaryBase, Omit<RoundOutcome, 'cheat'> {
  readonly kind: 'round';
  /** The names of the others who were in the round. */
  readonly rivals: readonly string[];
  readonly seconds?: number;
}

export interface MeleeOutcome {
  readonly result: 'win' | 'lose';
  readonly winners: readonly PlayerIndex[];
  /** About the players who finished. */
  readonly verdict: Verdict;
}

export interface MeleeSummary extends SummaryBase, Omit<MeleeOutcome, 'winners'> {
  readonly kind: 'melee';
  readonly rivals: readonly string[];
  /** Counted from 1. A player who was put out has none. */
  readonly place?: number;
  readonly points: number;
}

/** One line of History. Its outcome comes from the audit, never from what the file says of itself. */
export type RecordSummary = MatchSummary | TwoPlayersSummary | RoundSummary | MeleeSummary;

export interface UnreadableRecord {
  readonly id: string;
  /** It names the file and the cause. */
  readonly error: Sentence;
}

/** The results that count against one level of the computer. */
export interface LevelTally {
  readonly wins: number;
  readonly losses: number;
  /** How many of the wins were with the coach. */
  readonly coachedWins: number;
}

/** Of matches alone. */
export interface HistoryTotals {
  readonly games: number;
  /** Only results that count. */
  readonly wins: number;
  readonly losses: number;
  readonly levels: Readonly<Record<Level, LevelTally>>;
  /** Over games won by sinking a five-ship fleet without the coach: only those show what it takes. */
  readonly meanShots?: number;
  /** The same mean over consecutive, equal groups of those games: at most 30, oldest first. */
  readonly trend: readonly number[];
}

export interface SkillPoint {
  readonly endedAt: number;
  /** The shots that the player's aim cost beside the expert's, as that match's review gives them. */
  readonly shotsLost: number;
}

/** Over the player's latest matches. */
export interface HabitsView {
  readonly hiding: HidingMap;
  readonly firing: FiringMap;
}

interface WithHabits {
  /** Present once they have been asked for, and read. */
  readonly habits?: Result<HabitsView>;
}

export interface HistoryView extends WithHabits {
  readonly kind: 'history';
  /** One page, newest first. */
  readonly records: readonly RecordSummary[];
  /** Counted from 0. */
  readonly page: number;
  readonly pages: number;
  readonly totals: HistoryTotals;
  /** Of the latest matches that show it, oldest first. Missing until it has been worked out. */
  readonly skill?: readonly SkillPoint[];
  /** The first few files that could not be read. They can be deleted like any other. */
  readonly unread: readonly UnreadableRecord[];
  readonly unreadCount: number;
  /** Present while files are still being read; everything above grows meanwhile. */
  readonly reading?: { readonly done: number; readonly total: number };
}

/** One player's shots at the other's fleet. */
export interface PlayerShotsView {
  readonly name: string;
  readonly shots: readonly Shot[];
  /** The fleet that was shot at, if it was revealed. */
  readonly fleet?: readonly Ship[];
  /** One for each shot. */
  readonly judged: readonly JudgedShot[];
  readonly lessons: readonly Lesson[];
  /** The shots that this player's aim cost, to a tenth. */
  readonly skillCost: number;
  /** Missing until par is known, and for good if no shot was fired or an answer was false. */
  readonly score?: Score;
  /** Of the fleet that was shot at, if it was shown and legal. It arrives with the score. */
  readonly fleetGrade?: PlacementGrade;
  /** Grows, one for each shot, as the odds are worked out. */
  readonly rated: readonly RatedShot[];
  /** For each rated shot, the odds just before it, to three decimals. */
  readonly heat: readonly Odds['cells'][];
  /** Present once every shot is rated. */
  readonly rating?: Rating;
  /** Par over fewer games, as `battleship review --json` has always given it. */
  readonly expertShots?: number;
}

interface ReviewBase {
  /** The record's id in History. A file opened from elsewhere has none. */
  readonly id?: string;
  readonly endedAt: number;
}

interface RatedReviewBase extends ReviewBase {
  readonly rules: Rules;
  /** False when the odds are estimates. */
  readonly exact: boolean;
  /** The player whose record it is. */
  readonly me: PlayerShotsView;
}

export interface WinChances {
  /** Who fired each shot of the match. */
  readonly order: readonly ('me' | 'opponent')[];
  /** `me`'s, before each of those shots and at the end, which is 1 or 0 if there was a winner. */
  readonly chances: readonly number[];
}

export interface MatchReview extends RatedReviewBase {
  readonly recordKind: 'match';
  readonly seat: Seat;
  /** Who fired first. */
  readonly opener: Seat;
  readonly outcome: Outcome;
  /** The opponent's level, if it was the built-in computer. */
  readonly level?: Level;
  /** Both played at this computer, so the record is no more `me`'s than the opponent's. */
  readonly twoPlayers?: true;
  /** The seat that had the coach. */
  readonly coached?: Seat;
  readonly opponent: PlayerShotsView;
  readonly winChances: WinChances;
}

/** A racer never learns where the others fired, so only their own shots can be rated. */
export interface RoundReview extends RatedReviewBase {
  readonly recordKind: 'round';
  readonly round: number;
  readonly misses: number;
  readonly outcome: RoundOutcome;
  readonly rivals: readonly Rival[];
  readonly seconds?: number;
}

/** A player of a melee, as it ended. */
export interface ReviewedPlayer extends Omit<MeleePlayerView, 'id' | 'connected' | 'picked'> {
  readonly place?: number;
  /** How many of `shots` had landed after no volleys, after one, and so on. */
  readonly shotsAfter: readonly number[];
}

export interface MeleeReview extends ReviewBase {
  readonly recordKind: 'melee';
  readonly number: number;
  readonly outcome: MeleeOutcome;
  readonly players: readonly ReviewedPlayer[];
  readonly volleys: readonly Volley[];
}

/** Of a game in which each shot is at one fleet, and so can be rated. */
export type RatedReview = MatchReview | RoundReview;

export type Review = RatedReview | MeleeReview;

export type ReviewView<Of extends Review = Review> = Of &
  WithHabits & {
    readonly kind: 'review';
    /** Where `back` leads. */
    readonly from: 'history' | 'game';
    /** Where the latest retry began, for the review to open there again. */
    readonly retriedFrom?: ReviewStep;
  };

/** A file for the window to save. It stays until the next Intent; `id` tells one from another. */
export interface Download {
  readonly id: number;
  readonly name: string;
  readonly text: string;
}
