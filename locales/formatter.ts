import { IntlMessageFormat } from 'intl-messageformat';
import type { Catalogue, Code, Paragraph, Param } from './sentence';

export type Formatter = (paragraph: Paragraph) => string;

/** Puts sentences into the words of one language. Each message is parsed when first needed. */
export function createFormatter(locale: string, catalogue: Catalogue): Formatter {
  const parsed = new Map<Code, IntlMessageFormat>();

  function messageFor(code: Code): IntlMessageFormat {
    const message = parsed.get(code) ?? new IntlMessageFormat(catalogue[code], locale);
    parsed.set(code, message);
    return message;
  }

  const valueOf = (param: Param): string | number =>
    typeof param === 'object' ? format(param) : param;

  function format(paragraph: Paragraph): string {
    if (!('code' in paragraph)) return paragraph.map(format).join(catalogue['between-sentences']);
    const values = Object.entries(paragraph.params).map(
      ([name, param]) => [name, valueOf(param)] as const,
    );
    return String(messageFor(paragraph.code).format(Object.fromEntries(values)));
  }

  return format;
}
