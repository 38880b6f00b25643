import { add } from '../vector';

/**
 * A tally is a run of numbers in a larger array: a count for each subset of some ships, at the
 * subset's bit mask. Those for three ships or fewer all have this width.
 */
export const NARROW = 8;

/** Three ships is where nearly all the time goes, and written out it is several times as fast. */
function convolveNarrow(tallies: Float64Array, a: number, b: number, into: number): void {
  const a0 = tallies[a] ?? 0;
  const a1 = tallies[a + 1] ?? 0;
  const a2 = tallies[a + 2] ?? 0;
  const a3 = tallies[a + 3] ?? 0;
  const a4 = tallies[a + 4] ?? 0;
  const a5 = tallies[a + 5] ?? 0;
  const a6 = tallies[a + 6] ?? 0;
  const a7 = tallies[a + 7] ?? 0;
  const b0 = tallies[b] ?? 0;
  const b1 = tallies[b + 1] ?? 0;
  const b2 = tallies[b + 2] ?? 0;
  const b3 = tallies[b + 3] ?? 0;
  const b4 = tallies[b + 4] ?? 0;
  const b5 = tallies[b + 5] ?? 0;
  const b6 = tallies[b + 6] ?? 0;
  const b7 = tallies[b + 7] ?? 0;
  add(tallies, into, a0 * b0);
  add(tallies, into + 1, a0 * b1 + a1 * b0);
  add(tallies, into + 2, a0 * b2 + a2 * b0);
  add(tallies, into + 3, a0 * b3 + a1 * b2 + a2 * b1 + a3 * b0);
  add(tallies, into + 4, a0 * b4 + a4 * b0);
  add(tallies, into + 5, a0 * b5 + a1 * b4 + a4 * b1 + a5 * b0);
  add(tallies, into + 6, a0 * b6 + a2 * b4 + a4 * b2 + a6 * b0);
  add(
    tallies,
    into + 7,
    a0 * b7 + a1 * b6 + a2 * b5 + a3 * b4 + a4 * b3 + a5 * b2 + a6 * b1 + a7 * b0,
  );
}

/**
 * Subset convolution: adds to the tally at `into`, for each subset, the ways to deal it out between
 * the tallies at `a` and `b`.
 */
export function convolve(
  tallies: Float64Array,
  width: number,
  a: number,
  b: number,
  into: number,
): void {
  if (width === NARROW) {
    convolveNarrow(tallies, a, b, into);
    return;
  }
  // The upper half is the subsets with the last ship, which is dealt to one side or the other.
  const half = width >> 1;
  convolve(tallies, half, a, b, into);
  convolve(tallies, half, a + half, b, into + half);
  convolve(tallies, half, a, b + half, into + half);
}
