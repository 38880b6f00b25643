import assert from 'node:assert/strict';
import type { Random } from '../../src/game/random';
import { fail, succeed } from '../../src/game/result';
import type { JournalEntry, Journal } from '../../src/machine/protocol/journal';
import { formatEntry, formatJournal, parseJournal } from '../../src/main/store/journal/format';

/** A rewrite is rare and takes long, so the power fails in one far more often than in a step. */
const STEPS_IN_A_REWRITE = 60;

/** Gives the power a chance to fail, for each of so many steps, and says whether it is still on. */
export type Survives = (steps?: number) => boolean;

export interface DiskWatcher {
  stored(entry: JournalEntry): void;
  rewritten(): void;
}

/** A real journal text, on a disk that can fill and that a power cut can leave half written. */
export class Disk {
  full = false;
  rewritesRefused = false;
  /** The journal, as the disk holds it. */
  text = '';
  /** All that was ever appended, including what the journal has since dropped. */
  readonly entries: JournalEntry[] = [];
  readonly counts = { torn: 0, refusedWrites: 0, rewrites: 0, crashesInRewrite: 0 };

  private entriesHeld = 0;

  constructor(private readonly random: Random) {}

  read() {
    const parsed = parseJournal(this.text);
    assert(parsed.ok, 'the journal does not parse');
    assert.equal(parsed.value.entries.length, this.entriesHeld, 'the journal lost an entry');
    return parsed.value;
  }

  forget(count: number, end: 'torn' | 'whole') {
    const lines = this.text.trimEnd().split('\n').slice(0, -count);
    this.text = `${lines.join('\n')}\n${end === 'torn' ? 'half a li' : ''}`;
    this.entries.length -= count;
    this.entriesHeld -= count;
  }

  /** The returned function puts the journal back as it is now. */
  backUp() {
    const { text, entriesHeld } = this;
    return () => Object.assign(this, { text, entriesHeld });
  }

  open(survives: Survives, watcher: DiskWatcher): Journal {
    const opened = this.read();
    let { validText, checksum } = opened;
    return {
      past: opened.entries,
      torn: opened.torn,
      append: (entry) => {
        if (!survives()) return succeed(undefined);
        if (this.full) {
          this.counts.refusedWrites++;
          return fail('disk.full');
        }
        const formatted = formatEntry(checksum, entry);
        if (!survives()) {
          this.counts.torn++;
          const written = Math.floor(this.random() * (formatted.line.length - 1));
          this.text = validText + formatted.line.slice(0, written);
          return succeed(undefined);
        }
        this.text = validText += formatted.line;
        checksum = formatted.checksum;
        this.entries.push(entry);
        this.entriesHeld++;
        watcher.stored(entry);
        survives();
        return succeed(undefined);
      },
      replace: (entries) => {
        if (!survives()) return succeed(undefined);
        if (this.full || this.rewritesRefused) return fail('disk.full');
        const isRenamed = survives(STEPS_IN_A_REWRITE);
        if (isRenamed) {
          ({ validText, checksum } = formatJournal(entries));
          this.text = validText;
          this.entriesHeld = entries.length;
          this.counts.rewrites++;
          watcher.rewritten();
        }
        if (!survives(STEPS_IN_A_REWRITE)) this.counts.crashesInRewrite++;
        return succeed(undefined);
      },
    };
  }
}
