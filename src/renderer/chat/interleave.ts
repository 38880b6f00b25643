export type LogEntry<Shot, Line> =
  { readonly key: string; readonly shot: Shot } | { readonly key: string; readonly line: Line };

/** One match's shots and lines in the order they happened: a line follows `shots` of the shots. */
export function interleave<Shot, Line extends { readonly id: number; readonly shots: number }>(
  shots: readonly Shot[],
  lines: readonly Line[],
): LogEntry<Shot, Line>[] {
  return [
    ...lines.map((line) => ({ after: line.shots, key: `line ${String(line.id)}`, line })),
    ...shots.map((shot, index) => ({ after: index, key: `shot ${String(index)}`, shot })),
  ].sort((a, b) => a.after - b.after);
}
