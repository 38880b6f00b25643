import type { Level } from '../../game/computer/levels';
import type { Battle, PlayerIndex } from '../../game/melee/battle';
import type { Result } from '../../game/result';
import type { Play } from './play';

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

/** Whoever follows a record notices a change by its identity. */
const records = new WeakMap<Battle, MeleeRecord>();

/** Nothing, unless the melee has ended with a result. */
export function recordOf({ terms, me, battle, ending, startedAt }: Play): MeleeRecord | undefined {
  if (!ending || ending.result === 'none') return undefined;
  const players = terms.players.map(({ name, computer, total }) => ({ name, computer, total }));
  // The round after the last began as the melee ended.
  const record = records.get(battle) ?? {
    kind: 'melee',
    number: terms.number,
    players,
    me,
    battle,
    endedAt: startedAt,
  };
  records.set(battle, record);
  return record;
}
