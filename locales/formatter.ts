import { IntlMessageFormat } from 'intl-messageformat';
import type { Locale } from './languages';
import type { Catalogue, Code, Paragraph, Param, Sentence } from './sentence';

/** The only markup that a message may hold. */
const TAGS = ['strong', 'code', 'kbd'] as const;

/** A param with one of these names holds a player's name, which may be in any script. */
const PLAYER_PARAMS = ['player', 'opponent'];

/** What a sentence is made into: plain text, or the elements of a page. */
export interface Output<Node> {
  join(parts: readonly (string | Node)[]): Node;
  tag(name: (typeof TAGS)[number], content: Node): Node;
  playerName(name: string | Node): Node;
}

export const PLAIN_TEXT: Output<string> = {
  join: (parts) => parts.join(''),
  tag: (_name, content) => content,
  playerName: (name) => name,
};

/** A lone word needs no help, and may be what a message's `select` goes by. */
const STAYS_IN_ORDER = /^[a-z]*$|\p{Script=Arabic}/iu;

/** Keeps a cell, an address or a name reading from left to right among words that do not. */
export const isolated = (text: string): string => `\u2068${text}\u2069`;

/** Puts sentences into the words of one language. `showName` may respell a player's name. */
export function createFormatter<Node>(
  { tag, direction }: Pick<Locale, 'tag' | 'direction'>,
  catalogue: Catalogue,
  output: Output<Node>,
  showName = (name: string) => name,
): (paragraph: Paragraph) => Node {
  const parsed = new Map<Code, IntlMessageFormat>();
  const wrapIn = (name: (typeof TAGS)[number]) => (parts: (string | Node)[]) =>
    output.tag(name, output.join(parts));
  const tags = Object.fromEntries(TAGS.map((name) => [name, wrapIn(name)]));

  function valueOf(name: string, param: Param): string | number | Node {
    if (typeof param === 'number') return param;
    const isPlayer = PLAYER_PARAMS.includes(name);
    if (typeof param !== 'string')
      return isPlayer ? output.playerName(format(param)) : format(param);
    if (isPlayer) return output.playerName(showName(param));
    return direction === 'rtl' && !STAYS_IN_ORDER.test(param) ? isolated(param) : param;
  }

  function partsOf({ code, params }: Sentence): (string | Node)[] {
    const text = catalogue[code];
    // Parsing loads Intl's locale data, which the first screen should not have to wait for.
    if (!/[{<']/.test(text)) return [text];

    const message = parsed.get(code) ?? new IntlMessageFormat(text, tag);
    parsed.set(code, message);
    const values = Object.entries(params).map(
      ([name, param]) => [name, valueOf(name, param)] as const,
    );
    const parts = message.formatToParts<Node>({ ...tags, ...Object.fromEntries(values) });
    return parts.map(({ value }) => value);
  }

  function format(paragraph: Paragraph): Node {
    if ('code' in paragraph) return output.join(partsOf(paragraph));
    const gap = catalogue['between-sentences'];
    return output.join(paragraph.flatMap((sentence) => [gap, ...partsOf(sentence)]).slice(1));
  }

  return format;
}
