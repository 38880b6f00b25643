export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const formatDateTime = (time: number): string =>
  new Date(time).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });

/** Who is meant by `{opponent}`, `{winner}`, `{host}` and `{owner}` in a piece of wording. */
export type Names = Readonly<Partial<Record<'opponent' | 'winner' | 'host' | 'owner', string>>>;

/** Words and names by turns, starting with words. No part of a name is taken for a pattern. */
export const splitOnNames = (text: string, names: Names): string[] =>
  text
    .split(/\{(opponent|winner|host|owner)\}/)
    .map((part, index) => (index % 2 === 0 ? part : (names[part as keyof Names] ?? '')));

export const withNames = (text: string, names: Names): string => splitOnNames(text, names).join('');

/** With a true minus sign, which lines up with the plus and is read aloud as one. */
export const signed = (points: number): string =>
  `${points < 0 ? '−' : points > 0 ? '+' : ''}${String(Math.abs(points))}`;
