import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Uniform in [0, 1). Good for placing and aiming; never for a salt or a secret. */
export type Random = () => number;

/** A stream fixed by its labels. They are hashed, so that neighbouring seeds are unrelated. */
export function seededRandom(...labels: readonly (string | number)[]): Random {
  const digest = new DataView(sha256(utf8ToBytes(labels.join('/'))).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.getInt32(at)));
  return () => (generator.next() >>> 0) / 2 ** 32;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from');
  return item;
}

/** An item with twice the weight is picked twice as often. */
export function pickWeighted<Item extends { readonly weight: number }>(
  items: readonly Item[],
  random: Random,
): Item {
  let draw = random() * items.reduce((total, { weight }) => total + weight, 0);
  return items.find(({ weight }) => (draw -= weight) < 0) ?? pick(items, random);
}
