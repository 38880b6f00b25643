import type { Cell } from '../../game/cell';
import type { Command } from '../commands/parse';

/** What the Target box works. */
export interface FireControl {
  /** The number of the match or round. What was typed in one is not kept for the next. */
  readonly game: number;
  /** `none` is for when there is no battle, and so no Fire button. */
  readonly fireButton: 'none' | 'locked' | 'free';
  /** Says whether the shot was taken. If not, the player has been told why. */
  readonly fire: (cell: Cell) => boolean;
  readonly runCommand: (command: Command) => string[];
}
