/** One line of `--json`. */
export function emit(event: string, fields: object): void {
  console.log(JSON.stringify({ event, ...fields }));
}

/** A reader that has seen enough, as `head` does, is no reason to walk out on a game. */
export function ignoreBrokenPipe(): void {
  for (const output of [process.stdout, process.stderr]) output.on('error', () => undefined);
}
