import { z } from 'zod';
import { fail, succeed, type Result } from '../../game/result';
import { entrySchema, type Journal, type JournalEntry } from '../protocol/journal';
import type { Environment } from '../runtime/environment';
import { readJson, type KeyValueStorage } from './storage';

const VERSION = 1;
const PREFIX = 'battleship.seat ';
const ID_BYTES = 8;
/** Of the seats under other links: how many are kept, and for how long after they were last opened. */
const OTHERS_KEPT = { count: 4, forMs: 7 * 24 * 60 * 60 * 1000 };

/** Which tab may write. It has a key of its own, which nothing but taking the seat changes. */
const claimSchema = z.object({ tab: z.string(), at: z.number() });
/** Which run of entries is the journal. */
const headSchema = z.object({ version: z.literal(VERSION), run: z.string() });

const keyOf = (link: string, ...parts: (string | number)[]): string =>
  PREFIX + [link, ...parts].join(' ');

/**
 * The journal of one link's seat in a browser's storage. Each entry is JSON under a key of its own,
 * `battleship.seat LINK RUN N`, so that an append costs the same however long the game is. A tab
 * writes only a run of entries that it began itself, so no two tabs ever write to one journal.
 */
export class StoredSeat {
  private readonly tab: string;
  private entries: JournalEntry[] = [];
  private run = '';
  /** How many of the entries the storage holds in this tab's run. */
  private written = 0;
  private hasClearedOthers = false;
  /** The latest entries are only in memory. Each later one tries them again. */
  isUnsaved = false;

  /** `link` has no space in it, as the path of a URL has none. */
  constructor(
    private readonly storage: KeyValueStorage,
    private readonly env: Environment,
    private readonly link: string,
  ) {
    this.tab = env.secret(ID_BYTES);
  }

  /** Another tab took the seat last. */
  get isTaken(): boolean {
    return (this.claimOf(this.link)?.tab ?? this.tab) !== this.tab;
  }

  /** No entries if there is no seat, and nothing if it cannot be read. */
  read(): JournalEntry[] | undefined {
    const { storage, link } = this;
    if (this.isUnsaved && !this.isTaken) return [...this.entries];
    if (storage.get(keyOf(link, 'head')) === undefined) return [];
    const head = readJson(storage, keyOf(link, 'head'), headSchema);
    if (!head) return undefined;
    const entries = this.keysOf(link, head.run).map((_, index) =>
      readJson(storage, keyOf(link, head.run, index), entrySchema),
    );
    const isWhole = entries.length > 0 && entries.every((entry) => entry !== undefined);
    return isWhole ? entries : undefined;
  }

  /** Takes the seat from any other tab, and clears old games away. */
  open(past: readonly JournalEntry[]): Journal {
    const since = this.env.clock.now() - OTHERS_KEPT.forMs;
    this.forgetOthers((at, rank) => at < since || rank >= OTHERS_KEPT.count);
    // If even the claim is refused, an older tab's must not stand in its place.
    if (!this.claim()) this.storage.remove(keyOf(this.link, 'claim'));
    this.beginRun(past);
    return {
      past,
      torn: false,
      append: (entry) => this.change(() => this.entries.push(entry)),
      replace: (entries) =>
        this.change(() => {
          this.beginRun(entries);
        }),
    };
  }

  /** The claim stays, so that a frozen tab does not wake to think that the seat is still its own. */
  forget(): void {
    this.beginRun([]);
    this.isUnsaved = false;
    this.removeAllBut([keyOf(this.link, 'claim')]);
  }

  private beginRun(entries: readonly JournalEntry[]): void {
    this.entries = [...entries];
    this.run = this.env.secret(ID_BYTES);
    this.written = 0;
  }

  /** A storage that refuses does not stop the game, as a disk would: a guest cannot put it right. */
  private change(apply: () => void): Result<void> {
    if (this.isTaken) return fail('guest.other-tab.text');
    apply();
    this.isUnsaved = !this.save();
    if (this.isUnsaved) {
      this.makeRoom();
      this.isUnsaved = !this.save();
    }
    return succeed(undefined);
  }

  /** The head moves to a new run only once that is whole. */
  private save(): boolean {
    const { storage, link, run } = this;
    if (!this.claimOf(link)) {
      // The storage has been cleared, by the player or by a tab that needed the room.
      this.written = 0;
      if (!this.claim()) return false;
    }
    for (const entry of this.entries.slice(this.written)) {
      if (!storage.set(keyOf(link, run, this.written), JSON.stringify(entry))) return false;
      this.written++;
    }
    const head = JSON.stringify({ version: VERSION, run });
    if (storage.get(keyOf(link, 'head')) === head) return true;
    if (!storage.set(keyOf(link, 'head'), head)) return false;
    this.removeAllBut([keyOf(link, 'claim'), keyOf(link, 'head'), ...this.keysOf(link, run)]);
    return true;
  }

  private claim(): boolean {
    const claim = { tab: this.tab, at: this.env.clock.now() };
    return this.storage.set(keyOf(this.link, 'claim'), JSON.stringify(claim));
  }

  private makeRoom(): void {
    const { storage, link, run } = this;
    // Only once, or two games in two tabs would go on clearing each other away.
    if (!this.hasClearedOthers) this.forgetOthers(() => true);
    this.hasClearedOthers = true;
    // An earlier run is out of date by now, and may be all that is in the way of this one.
    if (readJson(storage, keyOf(link, 'head'), headSchema)?.run === run) return;
    this.removeAllBut([keyOf(link, 'claim'), ...this.keysOf(link, run)]);
  }

  /** The newest has rank 0. */
  private forgetOthers(isUnwanted: (at: number, rank: number) => boolean): void {
    const keys = this.storage.keys().filter((key) => key.startsWith(PREFIX));
    const links = new Set(keys.map((key) => key.split(' ')[1] ?? ''));
    const unwanted = [...links]
      .filter((link) => link !== this.link)
      .map((link) => ({ link, at: this.claimOf(link)?.at ?? 0 }))
      .sort((a, b) => b.at - a.at)
      .filter(({ at }, rank) => isUnwanted(at, rank));
    for (const key of unwanted.flatMap(({ link }) => this.keysOf(link))) this.storage.remove(key);
  }

  private removeAllBut(kept: readonly string[]): void {
    const keep = new Set(kept);
    for (const key of this.keysOf(this.link)) if (!keep.has(key)) this.storage.remove(key);
  }

  private claimOf(link: string): z.infer<typeof claimSchema> | undefined {
    return readJson(this.storage, keyOf(link, 'claim'), claimSchema);
  }

  private keysOf(link: string, ...parts: string[]): string[] {
    const start = keyOf(link, ...parts, '');
    return this.storage.keys().filter((key) => key.startsWith(start));
  }
}
