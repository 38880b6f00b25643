import type { Result } from '../../../game/result';
import type { Sentence } from '../../../game/sentence';

export interface OpenCallbacks<Table> {
  /** Returns the function that stops watching it. */
  opened(handle: Table): () => void;
  failed(why: Sentence): void;
  closed(): void;
}

/** Holds a table open until the returned function is called, which may be before it has opened. */
export function keepOpen<Table extends { close(): Promise<void> }>(
  opening: Promise<Result<Table>>,
  holder: OpenCallbacks<Table>,
): () => void {
  let stopped = false;
  let unwatch: (() => void) | undefined;

  const held = opening.then((handle) => {
    if (stopped) return handle;
    if (handle.ok) unwatch = holder.opened(handle.value);
    else holder.failed(handle);
    return handle;
  });

  return () => {
    stopped = true;
    unwatch?.();
    void held.then(async (handle) => {
      if (handle.ok) await handle.value.close();
      holder.closed();
    });
  };
}
