import type { Cell } from '../cell';
import type { SealedFleet } from '../check-answer';
import type { Answer, Commitment, Hex, Reveal } from '../commitment';
import { RULES } from '../rules';
import type { MeleeCheat } from './cheat';

/** What a greeting and a listing call a melee, where a match names its rules. */
export const MELEE = 'melee';
export const MELEE_RULES = RULES.classic;
export const MIN_PLAYERS = 3;
export const MAX_PLAYERS = 6;

/** A player's place in one melee's list of players, counted from 0. */
export type PlayerIndex = number;

/** Why a player is out. A `silent` one missed a deadline, or went on without us. */
export type Departure =
  { readonly why: 'left' | 'silent' } | { readonly why: 'cheated'; readonly cheat: MeleeCheat };

/** All that one player has shown of their fleet. */
export interface MeleeBoard {
  readonly commitment?: Commitment;
  /** Oldest first, and within one volley in the order of their cells. */
  readonly answers: readonly Answer[];
  readonly reveal?: Reveal;
  readonly out?: Departure;
}

export interface Pick {
  readonly player: PlayerIndex;
  readonly cell: Cell;
}

export interface ScoredPick extends Pick {
  /** On how many boards it struck a ship. */
  readonly hits: number;
  readonly points: number;
}

/** A pick for each player who took part, in the players' order. */
export type Volley = readonly ScoredPick[];

/** One melee, as far as its finished volleys. It is the same for everyone who is still in it. */
export interface Battle {
  readonly id: Hex;
  readonly boards: readonly MeleeBoard[];
  readonly volleys: readonly Volley[];
}

export function newBattle(id: Hex, players: number): Battle {
  return { id, boards: Array.from({ length: players }, () => ({ answers: [] })), volleys: [] };
}

export function boardOf({ boards }: Battle, player: PlayerIndex): MeleeBoard {
  const board = boards[player];
  if (!board) throw new RangeError('There is no such player');
  return board;
}

/** Sunk or not. */
export function playersIn({ boards }: Battle): PlayerIndex[] {
  return boards.flatMap(({ out }, player) => (out ? [] : [player]));
}

export function isAfloat({ answers, out }: MeleeBoard): boolean {
  const sunk = answers.filter(({ result }) => result === 'sunk');
  return !out && sunk.length < MELEE_RULES.ships.length;
}

export function playersAfloat({ boards }: Battle): PlayerIndex[] {
  return boards.flatMap((board, player) => (isAfloat(board) ? [player] : []));
}

/** Binds a commitment to one player in one melee, so that nobody else can open a copy of it. */
export function commitmentContext(id: Hex, player: PlayerIndex): string {
  return `${MELEE}/${id}/${String(player)}`;
}

export function sealedFleetOf(battle: Battle, player: PlayerIndex): SealedFleet | undefined {
  const { commitment } = boardOf(battle, player);
  const context = commitmentContext(battle.id, player);
  return commitment && { rules: MELEE_RULES, context, commitment };
}

export function withBoards(
  battle: Battle,
  change: (player: PlayerIndex, board: MeleeBoard) => Partial<MeleeBoard> | undefined,
): Battle {
  const boards = battle.boards.map((board, player) => ({ ...board, ...change(player, board) }));
  return { ...battle, boards };
}
