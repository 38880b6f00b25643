import type { GetICUArgs } from '@schummar/icu-type-parser';
import type { en } from './en';

/** The key of an entry in the catalogue. */
export type Code = keyof typeof en;

/** One language's ICU message for each code. */
export type Catalogue = Readonly<Record<Code, string>>;

/** Something to tell the player, in no language yet. It is plain JSON, so a View can carry it. */
export interface Sentence {
  readonly code: Code;
  readonly params: Readonly<Record<string, Param>>;
}

/** Sentences that are read one after another. */
export type Paragraph = Sentence | readonly Sentence[];

/** A string is shown as it is, and never parsed. A sentence is translated first. */
export type Param = string | number | Paragraph;

interface ParamTypes {
  ICUArgument: Param;
  ICUNumberArgument: number;
  ICUDateArgument: number;
}

type Consumer<C> = C extends Code
  ? (params: GetICUArgs<(typeof en)[C], ParamTypes>) => void
  : never;

/** The values that a code's English text names. For a union of codes, those that any one names. */
type ParamsOf<C extends Code> = Consumer<C> extends (params: infer All) => void ? All : never;

/** What follows a code in a call: its params, or nothing if its text has none. */
export type ParamsArgument<C extends Code> = keyof ParamsOf<C> extends never
  ? []
  : [params: ParamsOf<C>];
