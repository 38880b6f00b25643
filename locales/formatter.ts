import { IntlMessageFormat } from 'intl-messageformat';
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

/** Puts sentences into the words of one language. `showName` may respell a player's name. */
export function createFormatter<Node>(
  locale: string,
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
    if (typeof param === 'string') return isPlayer ? output.playerName(showName(param)) : param;
    return isPlayer ? output.playerName(format(param)) : format(param);
  }

  function partsOf({ code, params }: Sentence): (string | Node)[] {
    const text = catalogue[code];
    // Parsing loads Intl's locale data, which the first screen should not have to wait for.
    if (!/[{<']/.test(text)) return [text];

    const message = parsed.get(code) ?? new IntlMessageFormat(text, locale);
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
