import type { SavedSeries } from '../../machine/api/view';
import { Subscribers } from '../../machine/runtime/subscribers';
import type { SessionDeps } from '../sessions/deps';

/** Each costs a connection or a room. A newer ending takes the place of the oldest. */
const MAX_AT_ONCE = 4;
/** An older ending is not tried again when the app starts. */
const TRIED_FOR_MS = 7 * 24 * 60 * 60 * 1000;

interface Delivery {
  readonly stop: AbortController;
  readonly over: Promise<void>;
}

/** Tells opponents of endings that were made while the link was down, whichever screen is up. */
export class Deliveries {
  /** By the id of the saved game, oldest first. */
  private readonly running = new Map<string, Delivery>();
  private readonly subscribers = new Subscribers();
  private isClosed = false;

  /** The listener hears whenever one begins or ends. */
  readonly subscribe = this.subscribers.add;

  constructor(private readonly deps: SessionDeps) {}

  has(id: string): boolean {
    return this.running.has(id);
  }

  /** Takes up what an earlier run left untold. `saved` is newest first. */
  startSaved(saved: readonly SavedSeries[]): void {
    const since = this.deps.env.clock.now() - TRIED_FOR_MS;
    const owed = saved.filter(({ untold, playedAt }) => untold && playedAt > since);
    for (const { id } of owed.slice(0, MAX_AT_ONCE).reverse()) this.start(id);
  }

  /** The game must not be open. */
  start(id: string): void {
    if (this.isClosed || this.has(id)) return;
    [...this.running.values()].at(-MAX_AT_ONCE)?.stop.abort();
    const stop = new AbortController();
    this.running.set(id, { stop, over: this.deliver(id, stop.signal) });
    this.subscribers.notify();
  }

  /** Resolves once the game's journal is free. */
  async stop(id: string): Promise<void> {
    const delivery = this.running.get(id);
    delivery?.stop.abort();
    await delivery?.over;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.subscribers.clear();
    await Promise.all([...this.running.keys()].map((id) => this.stop(id)));
  }

  private async deliver(id: string, stopped: AbortSignal): Promise<void> {
    // gRPC is slow to load, and most starts have nothing to deliver.
    const { deliverEnding } = await import('../sessions/deliver-ending');
    if (!stopped.aborted) await deliverEnding(this.deps, id, stopped);
    this.running.delete(id);
    this.subscribers.notify();
  }
}
