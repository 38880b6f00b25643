/**
 * A step is the position before the shot of that index; step `shots` is the final position.
 * Returns where a key leads, stopping at the ends, or undefined for any other key.
 */
export function stepAfter(key: string, step: number, shots: number): number | undefined {
  const moves: Partial<Record<string, number>> = {
    ArrowLeft: Math.max(0, step - 1),
    ArrowRight: Math.min(shots, step + 1),
    Home: 0,
    End: shots,
  };
  return moves[key];
}
