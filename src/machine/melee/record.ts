import type { Level } from '../../game/computer/levels';
import type { Battle, PlayerIndex } from '../../game/melee/battle';
import type { Result } from '../../game/result';

export interface RecordedPlayer {
  readonly name: string;
  readonly computer?: Level;
  /** The running total from before this melee. */
  readonly total: number;
}

/** A melee that ended with a win or a loss, as one player keeps it. */
export interface MeleeRecord {
  readonly kind: 'melee';
  /** Counted from 1 among the same members. */
  readonly number: number;
  /** In the order of the battle's boards. */
  readonly players: readonly RecordedPlayer[];
  readonly me: PlayerIndex;
  readonly battle: Battle;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
}

export type SaveMelee = (record: MeleeRecord) => Result<unknown>;
