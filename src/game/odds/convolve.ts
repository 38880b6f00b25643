import { at } from '../vector';

/** Three ships is where nearly all the time goes, and written out it is twice as fast. */
function convolveThree(a: Float64Array, b: Float64Array, into: Float64Array): void {
  const a0 = a[0] ?? 0;
  const a1 = a[1] ?? 0;
  const a2 = a[2] ?? 0;
  const a3 = a[3] ?? 0;
  const a4 = a[4] ?? 0;
  const a5 = a[5] ?? 0;
  const a6 = a[6] ?? 0;
  const a7 = a[7] ?? 0;
  const b0 = b[0] ?? 0;
  const b1 = b[1] ?? 0;
  const b2 = b[2] ?? 0;
  const b3 = b[3] ?? 0;
  const b4 = b[4] ?? 0;
  const b5 = b[5] ?? 0;
  const b6 = b[6] ?? 0;
  const b7 = b[7] ?? 0;
  into[0] = a0 * b0;
  into[1] = a0 * b1 + a1 * b0;
  into[2] = a0 * b2 + a2 * b0;
  into[4] = a0 * b4 + a4 * b0;
  into[3] = a0 * b3 + a3 * b0 + a1 * b2 + a2 * b1;
  into[5] = a0 * b5 + a5 * b0 + a1 * b4 + a4 * b1;
  into[6] = a0 * b6 + a6 * b0 + a2 * b4 + a4 * b2;
  into[7] = a0 * b7 + a7 * b0 + a1 * b6 + a6 * b1 + a2 * b5 + a5 * b2 + a3 * b4 + a4 * b3;
}

/** For each subset of some ships, the ways to deal it out between two groups of lines. */
export function convolve(a: Float64Array, b: Float64Array, into: Float64Array): void {
  if (into.length === 8) {
    convolveThree(a, b, into);
    return;
  }
  for (let subset = 0; subset < into.length; subset++) {
    let ways = at(a, 0) * at(b, subset);
    for (let part = subset; part > 0; part = (part - 1) & subset) {
      ways += at(a, part) * at(b, subset ^ part);
    }
    into[subset] = ways;
  }
}
