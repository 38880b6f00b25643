import { fail, succeed, type Failure, type Result } from '../../game/result';
import type { LinkState } from '../link/chart';
import type { Network } from '../link/endpoints';
import type { Journal } from '../protocol/journal';
import type { LinkError } from '../protocol/link-error';
import type { Environment } from '../runtime/environment';
import { Subscribers } from '../runtime/subscribers';
import { timeoutFor } from '../runtime/time-outs';
import { Channel } from './channel';
import { watched } from './checkpoint';
import {
  restore,
  type ChannelOf,
  type ConnectingSession,
  type GameMode,
  type LiveGame,
  type ModeTypes,
  type Restored,
} from './game-mode';
import type { Peers } from './peers';

const TICK_MS = 1000;
/** How long someone who leaves waits for their last messages to be acknowledged. */
const FLUSH_TIMEOUT_MS = 1200;

export interface SessionInput<T extends ModeTypes> extends Restored<T> {
  readonly env: Environment;
  readonly journal: Journal;
  readonly network: Network;
}

/**
 * One seat in a game of any mode: its peers, a channel, a journal, and the mode's chart behind them.
 * A person, a bot and the built-in computer each have one, and differ only in who calls `move`.
 */
export class Session<T extends ModeTypes> implements ConnectingSession<T> {
  readonly env: Environment;
  readonly journal: Journal;
  readonly live: LiveGame<T> & T['live'];
  readonly peers: Peers & T['peers'];
  seating: T['seating'];
  channel: ChannelOf<T> | undefined;

  private readonly subscribers = new Subscribers();
  private savedSeating: T['seating'] | undefined;
  private ticker: unknown;

  readonly subscribe = this.subscribers.add;

  constructor(
    readonly mode: GameMode<T>,
    { env, journal, network, seating, past }: SessionInput<T>,
    options: T['options'],
  ) {
    this.env = env;
    const kept = watched(journal, (entry) => this.channel?.keepForRewrite(entry));
    this.journal = {
      ...kept,
      // Whoever opens a melee can act before any greeting has saved the seating.
      append: (entry) => {
        const isFirst = !this.savedSeating && entry.type !== 'seat';
        const seated = isFirst ? this.saveSeating(this.seating) : undefined;
        return seated?.ok === false ? seated : kept.append(entry);
      },
    };
    this.seating = seating;
    this.savedSeating = journal.past.length > 0 ? seating : undefined;
    this.openChannel(past);
    this.peers = mode.connect(this, network);
    this.live = mode.start(this, options);
    this.peers.start();
    this.tick();
  }

  get state(): T['state'] | undefined {
    return this.channel?.state;
  }

  get linkState(): LinkState {
    return this.peers.state;
  }

  get untriedAddress(): string | undefined {
    return this.peers.untriedAddress;
  }

  /** What the disk last refused, until it takes it. */
  get storageError(): Failure | undefined {
    return this.channel?.storageError ?? this.live.storageError;
  }

  /** Nothing, until there is a game to show. */
  view(): T['view'] | undefined {
    return this.channel && this.live.view(this.channel);
  }

  move(move: T['move']): Result<void> {
    const { channel, mode } = this;
    if (!channel) return fail('move.moot');
    this.live.beforeStep?.(channel);
    const conditions = this.live.conditions(channel);
    const act = mode.actFor(move, channel.state, this.env, conditions);
    if (!act.ok) return act;
    const made = channel.act(act.value, conditions);
    return made ?? mode.explainRefusal(act.value, channel.state, conditions);
  }

  /** Changes a seating that nobody has heard of yet, and says whether it was in time. */
  changeSeatingIfUnsaved(seating: T['seating']): boolean {
    if (this.savedSeating) return false;
    this.seating = seating;
    this.refresh();
    return true;
  }

  /** Changes the seating in any case, as for a host's new port or room. */
  changeSeating(seating: T['seating']): void {
    if (!this.changeSeatingIfUnsaved(seating) && this.saveSeating(seating).ok) this.refresh();
  }

  /** A guest whose link is down looks for its host at another address too. */
  redial(address: string): void {
    this.peers.redial?.(address);
  }

  /** Lets the mode and the subscribers look again. */
  readonly refresh = (): void => {
    if (this.channel) this.live.follow(this.channel);
    this.peers.follow?.();
    // Until a record is saved, the journal is the only place that holds its match.
    if (!this.live.storageError) this.channel?.compact(this.seating);
    this.subscribers.notify();
  };

  /** Waits for something to become true of the game, and says whether it did in time. */
  waitUntil(condition: () => boolean, limitMs?: number): Promise<boolean> {
    if (condition()) return Promise.resolve(true);
    const { clock } = this.env;
    return new Promise((resolve) => {
      const finish = (): void => {
        clock.clearTimeout(timer);
        unsubscribe();
        resolve(condition());
      };
      const timer = limitMs === undefined ? undefined : clock.setTimeout(finish, limitMs);
      const unsubscribe = this.subscribe(() => {
        if (condition()) finish();
      });
    });
  }

  /** Gives the last messages of a player who has left a moment to arrive. */
  async flush(): Promise<void> {
    const limitMs = timeoutFor(FLUSH_TIMEOUT_MS, this.linkState.roundTripMs);
    await this.waitUntil(() => !this.live.isLeaving || !this.linkState.connected, limitMs);
  }

  /** Ends every link for good. The game can still be looked at. */
  hangUp(reason?: LinkError): void {
    this.peers.hangUp(reason);
  }

  /** Hangs up and stops. The journal is left as it is. */
  close(reason?: LinkError): void {
    this.subscribers.clear();
    this.hangUp(reason);
    this.env.clock.clearTimeout(this.ticker);
    this.live.stop?.();
  }

  saveSeating(seating: T['seating']): Result<void> {
    if (seating === this.savedSeating) return succeed(undefined);
    const saved = this.journal.append({ type: 'seat', at: this.env.clock.now(), seating });
    if (!saved.ok) return saved;
    this.seating = this.savedSeating = seating;
    if (!this.channel) this.openChannel();
    return saved;
  }

  private openChannel(past = restore(this.mode, this.seating, [])?.past): void {
    const { mode, journal, env, refresh: changed } = this;
    const deps = { reducer: mode.reducer, journal, clock: env.clock, changed };
    this.channel = past && new Channel(deps, past);
  }

  /** Tries again whatever the disk refused, and moves the countdowns on. */
  private tick(): void {
    this.ticker = this.env.clock.setTimeout(() => {
      this.tick();
    }, TICK_MS);
    if (this.channel) {
      this.channel.storeReceived();
      this.live.tick?.(this.channel);
    }
    this.peers.tick?.();
    this.refresh();
  }
}
