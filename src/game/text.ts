export const MAX_NAME_LENGTH = 24;

const DIGIT = /\p{Nd}/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const LINE_BREAKS = /[\t\n\v\f\r\u0085\u2028\u2029]/g;
/** Controls, direction overrides and lone surrogates. Joiners stay: emoji and scripts need them. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\p{Cs}]/gu;

/** Unicode lays out every script's digits in runs of ten, zero first. */
function asciiDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let zero = point;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((point - zero) % 10);
}

/** Undoes what keyboards and chat apps do to notation: width, script, dashes, hidden marks. */
export function foldTyped(text: string): string {
  return text
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replace(/\p{Nd}/gu, asciiDigit)
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Drops the emoji, quotes and markup on either side of an address. `[::1]` keeps its brackets. */
export function trimDecoration(folded: string): string {
  return /[\p{L}\d[:/@#](?:.*[\p{L}\p{Mn}\p{Mc}\d\]:/])?/u.exec(folded)?.[0] ?? '';
}

/** One line that is safe on a page, in a terminal and in a log, cut to `limit` code points. */
export function cleanText(text: string, limit: number): string {
  const line = text.replace(LINE_BREAKS, ' ').replace(UNSAFE, '').replace(/\s+/g, ' ').trim();
  return Array.from(line).slice(0, limit).join('').trimEnd();
}

export function cleanName(text: string, fallback: string): string {
  const name = cleanText(text, MAX_NAME_LENGTH);
  return foldTyped(name) === '' ? fallback : name;
}

/** Two names with the same look would be mistaken for each other. */
export const lookOf = (name: string): string => foldTyped(name).toLowerCase();

/** Adds a suffix to a name that would be mistaken for one already in use. */
export function distinctName(name: string, taken: readonly string[]): string {
  const looks = new Set(taken.map(lookOf));
  let candidate = name;
  for (let suffix = 2; looks.has(lookOf(candidate)); suffix++) {
    const ending = ` ${String(suffix)}`;
    candidate = cleanText(name, MAX_NAME_LENGTH - ending.length) + ending;
  }
  return candidate;
}
