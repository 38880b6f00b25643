import type { Hex } from '../../../game/commitment';

/** Of the sentence that may come with a refusal. */
export const MAX_DETAIL_LENGTH = 200;

export const toBytes = (hex: Hex): Buffer => Buffer.from(hex, 'hex');
export const toHex = (bytes: Buffer): Hex => bytes.toString('hex');

/**
 * A message to send. A writer has to name every field, so that one added to proto/ is a type error
 * until it is mapped. A field that is given as `undefined` is left off the wire.
 */
export type Outgoing<Wire> = Wire extends Buffer
  ? Wire
  : Wire extends (infer Item)[]
    ? readonly Outgoing<Item>[]
    : { [Field in keyof Wire]: Outgoing<Wire[Field]> | undefined };

/** A function for every case of a oneof, so that one added to proto/ is a type error too. */
export type CaseReaders<Oneof, Read> = {
  [Case in keyof Required<Oneof>]: (wire: NonNullable<Oneof[Case]>) => Read;
};

/** Reads the case that a oneof has. Gives nothing if it has none that is known, or has two. */
export function readOneof<Oneof extends object, Read>(
  oneof: Oneof,
  readers: CaseReaders<Oneof, Read>,
): Read | undefined {
  const [name, second] = Object.keys(oneof) as (keyof Oneof)[];
  if (name === undefined || second !== undefined) return undefined;
  const value = oneof[name];
  return value ? readers[name](value) : undefined;
}
