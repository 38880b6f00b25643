import type { Failure, Result } from '../../game/result';

/** The records of finished games that the disk has yet to take, by each game's number. */
export class UnsavedRecords<Record> {
  storageError: Failure | undefined;

  private readonly waiting = new Map<number, Record>();

  constructor(private readonly save: ((record: Record) => Result<unknown>) | undefined) {}

  /** Takes the place of an earlier record of the same game. */
  add(number: number, record: Record): void {
    this.waiting.set(number, record);
  }

  clear(): void {
    this.waiting.clear();
  }

  /** Tries to save them all. It is true if there were some, and all are now on disk. */
  flush(): boolean {
    this.storageError = undefined;
    if (!this.save) this.clear();
    const hadSome = this.waiting.size > 0;
    for (const [number, record] of this.waiting) {
      const saved = this.save?.(record);
      if (saved?.ok === false) this.storageError = saved;
      else this.waiting.delete(number);
    }
    return hadSome && this.waiting.size === 0;
  }
}
