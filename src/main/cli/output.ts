import { formatCell } from '../../game/cell';
import type { Volley } from '../../game/melee/battle';

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** A melee's volley, as `bot --json` and `review --json` both give it. */
export const picksOf = (volley: Volley, players: readonly { readonly name: string }[]): object[] =>
  volley.map(({ player, cell, hits, points }) => ({
    name: players[player]?.name,
    cell: formatCell(cell),
    hits,
    points,
  }));

/** One line of `--json`. */
export function emit(event: string, fields: object): void {
  console.log(JSON.stringify({ event, ...fields }));
}

/** A reader that has seen enough, as `head` does, is no reason to walk out on a game. */
export function ignoreBrokenPipe(): void {
  for (const output of [process.stdout, process.stderr]) output.on('error', () => undefined);
}
