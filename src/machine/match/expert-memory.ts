import type { PastGame } from '../../game/computer/memory';
import type { Strategy } from '../../game/computer/strategy';
import { succeed, type Result } from '../../game/result';
import type { Terms } from '../../game/transcript';
import type { Subscribable } from '../runtime/subscribers';
import type { MatchSession } from './mode';
import type { Learner } from './series-strategy';

/** How long the expert puts off hiding its fleet for records that are slow to read. */
export const RECALL_WAIT_MS = 2000;

/** The player's games against the expert, oldest first, or why they cannot be read. */
export type Recalled = Result<readonly PastGame[]>;

/** A profile's games against the expert. Subscribers hear when the player has them forgotten. */
export interface PastGames extends Subscribable {
  /** Reports ever more of those before this match, until the returned function is called. */
  recall(match: Terms, report: (games: Recalled) => void): () => void;
}

/**
 * What the built-in expert remembers of the player. It is read afresh for each match and never
 * journalled, so a game resumes whatever has become of the records.
 */
export class ExpertMemory {
  /** Missing until the first report for the current match. */
  recalled: Recalled | undefined;

  private current: Strategy | undefined;
  private number: number | undefined;
  private patience: unknown;
  private cancelRecall: (() => void) | undefined;
  private readonly subscriptions: readonly (() => void)[];

  readonly strategy: Strategy = {
    hide: (rules, random) => this.prepared().hide(rules, random),
    aim: (waters, random) => this.prepared().aim(waters, random),
  };

  /** `session` is the computer's own. `changed` is told when there is more to show or to do. */
  constructor(
    private readonly session: MatchSession,
    private readonly pastGames: PastGames,
    private readonly learner: Learner,
    private readonly changed: () => void,
  ) {
    this.subscriptions = [session.subscribe(this.follow), pastGames.subscribe(this.forget)];
    this.follow();
  }

  readonly isBusy = (): boolean => this.patience !== undefined;

  stop(): void {
    for (const unsubscribe of this.subscriptions) unsubscribe();
    this.cancelRecall?.();
    this.stopWaiting();
  }

  private readonly follow = (): void => {
    const match = this.session.state?.context.transcript;
    if (!match || match.number === this.number) return;
    const { rules, series, number } = match;
    this.number = number;
    this.recalled = this.current = undefined;
    this.cancelRecall?.();
    this.stopWaiting();
    this.patience = this.session.env.clock.setTimeout(() => {
      this.take(undefined);
    }, RECALL_WAIT_MS);
    this.cancelRecall = this.pastGames.recall({ rules, series, number }, this.take);
  };

  private readonly forget = (): void => {
    this.cancelRecall?.();
    this.take(succeed([]));
  };

  private readonly take = (recalled: Recalled | undefined): void => {
    this.recalled = recalled;
    this.current = undefined;
    this.stopWaiting();
    this.changed();
  };

  private stopWaiting(): void {
    this.session.env.clock.clearTimeout(this.patience);
    this.patience = undefined;
  }

  private prepared(): Strategy {
    return (this.current ??= this.learner(this.recalled?.ok ? this.recalled.value : []));
  }
}
