import type { Hex } from '../../game/commitment';

/** Of the sentence that may come with a refusal. */
export const MAX_DETAIL_LENGTH = 200;

export const toBytes = (hex: Hex): Buffer => Buffer.from(hex, 'hex');
export const toHex = (bytes: Buffer): Hex => bytes.toString('hex');

/** How proto/ spells one of our codes, such as `too-fast`, in the enum with this prefix. */
export function enumValue(prefix: string, code: string): string {
  const name = code === 'other' ? 'unspecified' : code;
  return `${prefix}_${name.toUpperCase().replaceAll('-', '_')}`;
}
