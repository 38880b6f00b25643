import type { Hex } from '../../../game/commitment';

/** Of the sentence that may come with a refusal. */
export const MAX_DETAIL_LENGTH = 200;

export const toBytes = (hex: Hex): Buffer => Buffer.from(hex, 'hex');
export const toHex = (bytes: Buffer): Hex => bytes.toString('hex');

/** How proto/ spells one of our codes, such as `too-fast`, in the enum with this prefix. */
export function enumValue(prefix: string, code: string): string {
  const name = code === 'other' ? 'unspecified' : code;
  return `${prefix}_${name.toUpperCase().replaceAll('-', '_')}`;
}

/** The other way. Nothing, for a value that this release does not know. */
export function codeOf<Code extends string>(
  prefix: string,
  codes: readonly Code[],
  value: unknown,
): Code | undefined {
  return codes.find((code) => enumValue(prefix, code) === value);
}

/** The name of the case that a oneof has, unless it has none that is known, or two. */
export function onlyCase(oneof: object): string | undefined {
  const [name, second] = Object.keys(oneof);
  return second === undefined ? name : undefined;
}
