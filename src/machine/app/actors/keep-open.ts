import type { Result } from '../../../game/result';

export interface Holder<Table> {
  /** Returns the function that stops watching it. */
  opened(table: Table): () => void;
  failed(text: string): void;
  closed(): void;
}

/** Holds a table open until the returned function is called, which may be before it has opened. */
export function hold<Table extends { close(): Promise<void> }>(
  opening: Promise<Result<Table>>,
  holder: Holder<Table>,
): () => void {
  let stopped = false;
  let unwatch: (() => void) | undefined;

  const held = opening.then((table) => {
    if (stopped) return table;
    if (table.ok) unwatch = holder.opened(table.value);
    else holder.failed(table.message);
    return table;
  });

  return () => {
    stopped = true;
    unwatch?.();
    void held.then(async (table) => {
      if (table.ok) await table.value.close();
      holder.closed();
    });
  };
}
