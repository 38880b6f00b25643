export const WORD = 32;

/** Adds neighbouring bits, then pairs, then fours, which for a full word is quicker than a loop. */
export function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The place of the lowest bit that is set. */
export function lowestBit(word: number): number {
  return WORD - 1 - Math.clz32(word & -word);
}

/** Sets a bit in the run of words from `start`. */
export function setBit(words: Int32Array, start: number, bit: number): void {
  words[start + (bit >> 5)] = (words[start + (bit >> 5)] ?? 0) | (1 << bit);
}

export function hasBit(words: Int32Array, start: number, bit: number): boolean {
  return ((words[start + (bit >> 5)] ?? 0) & (1 << bit)) !== 0;
}
