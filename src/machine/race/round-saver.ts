import type { Hex } from '../../game/commitment';
import type { Rival, RoundSeen } from '../../game/race';
import type { Failure, Result } from '../../game/result';
import { UnsavedRecords } from '../session/unsaved-records';
import { standingOf, type RaceContext } from './context';

/** A finished round of a race, as one racer keeps it. */
export interface RoundRecord {
  readonly kind: 'round';
  readonly name: string;
  /** The referee's nonce. */
  readonly race: Hex;
  readonly round: RoundSeen;
  /** On the referee's word. */
  readonly rivals: readonly Rival[];
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  /** What the clock read, in a race alone. */
  readonly seconds?: number;
}

export type SaveRound = (record: RoundRecord) => Result<unknown>;

function rivalsIn({ roster }: RaceContext): Rival[] {
  return (roster?.racers ?? [])
    .filter(({ id, part }) => id !== roster?.you && part !== 'waiting')
    .map(({ name, shots, hits, sunk }) => ({ name, shots, hits, sunk }));
}

/** A referee starts rounds unasked, so one without a shot of ours must not cost a file. */
const isWorthKeeping = ({ round, outcome }: RaceContext): boolean =>
  !!round?.answers.length && !!outcome && outcome.reason !== 'left';

/** Saves each round as it ends, and again if the fleet is revealed after that. */
export class RoundSaver {
  private latest: RoundRecord | undefined;
  private readonly unsaved: UnsavedRecords<RoundRecord>;

  /** A round that was over when the seat was `resumed` is not saved again: it may have been deleted. */
  constructor(
    save: SaveRound | undefined,
    private readonly resumed: RaceContext | undefined,
  ) {
    this.unsaved = new UnsavedRecords(save);
  }

  get storageError(): Failure | undefined {
    return this.unsaved.storageError;
  }

  /** Missing until the round in this position has ended. */
  recordOf({ round }: RaceContext): RoundRecord | undefined {
    return round === this.latest?.round ? this.latest : undefined;
  }

  note(context: RaceContext, times: Pick<RoundRecord, 'endedAt' | 'seconds'>): void {
    const { race, round } = context;
    if (!round || !isWorthKeeping(context) || this.recordOf(context)) return;
    const name = standingOf(context)?.name ?? '';
    this.latest = { kind: 'round', name, race, round, rivals: rivalsIn(context), ...times };
    if (round === this.resumed?.round) return;
    this.unsaved.add(round.number, this.latest);
    this.flush();
  }

  /** Tries again whatever the disk refused. */
  flush(): void {
    this.unsaved.flush();
  }
}
