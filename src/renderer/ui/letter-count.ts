import type { CSSProperties } from 'react';

/** How many letters of the display font a character is as wide as. */
function widthOf(character: string): number {
  if (/[\u3000-\u9fff\uff00-\uffef]/.test(character)) return 2.2;
  if (/\p{M}/u.test(character)) return 0;
  return /[\p{Script=Cyrillic}\p{Script=Arabic}]/u.test(character) ? 1.2 : 1;
}

const lettersIn = (text: string): number =>
  Array.from(text, widthOf).reduce((sum, width) => sum + width, 0);

/**
 * Sets `--letters`, about how long a line of the text is when it is spread over this many. A style
 * sheet divides by it to make a long translation smaller, where there is no more room to give it.
 */
export function letterCount(text: string, lines = 1): CSSProperties {
  const words = text.split(/\s/).map(lettersIn);
  return { '--letters': Math.max(lettersIn(text) / lines, ...words) } as CSSProperties;
}
