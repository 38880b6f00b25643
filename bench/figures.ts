/** By nearest rank, so that the figure is always one that was measured. */
export function percentile(values: readonly number[], rank: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((rank / 100) * values.length) - 1] ?? NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 50);
}

/** Prints a figure beside the most that it should be. A miss is reported, but is no failure. */
export function report(name: string, value: number, target: number, unit: string, note = ''): void {
  const figure = `${value.toFixed(2)}${unit}`.padEnd(10);
  const verdict = `${value <= target ? 'meets' : 'MISSES'} ${String(target)}${unit}`.padEnd(14);
  console.log(`  ${name.padEnd(30)}${figure} ${verdict} ${note}`.trimEnd());
}
