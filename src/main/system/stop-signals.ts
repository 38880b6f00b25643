/** Calls `stop` whenever the terminal or the system asks this process to end, until undone. */
export function onStopSignal(stop: (signal: NodeJS.Signals) => void): () => void {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  for (const signal of signals) process.on(signal, stop);
  return () => {
    for (const signal of signals) process.off(signal, stop);
  };
}

/**
 * Holds the first stop signal back until `tidy` is done. The returned function undoes that, and
 * waits for any tidying that has begun.
 */
export function beforeStopSignal(tidy: () => Promise<void>): () => Promise<void> {
  let stopping: Promise<void> | undefined;
  const undo = onStopSignal((signal) => {
    undo();
    stopping = tidy().then(() => {
      process.kill(process.pid, signal);
    });
  });
  return async () => {
    undo();
    await stopping;
  };
}
