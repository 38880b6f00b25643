import type { Code, ParamsArgument, Sentence } from '../../locales/sentence';

export type { Paragraph, Sentence } from '../../locales/sentence';

/** Names an entry of locales/en. The compiler checks the params against that entry's text. */
export function sentence<C extends Code>(code: C, ...[params]: ParamsArgument<C>): Sentence {
  return { code, params: params ?? {} };
}
