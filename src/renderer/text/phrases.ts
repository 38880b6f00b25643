import { t } from './language';

/**
 * The one-tap phrases, each with the line of chat that it is sent as in every language. An app that
 * knows no phrases shows that line as it is. Others recognise it, so it must never change.
 */
export const PHRASES = [
  { code: 'phrase.good-luck', line: 'Good luck' },
  { code: 'phrase.good-shot', line: 'Good shot' },
  { code: 'phrase.good-game', line: 'Good game' },
  { code: 'phrase.so-close', line: 'So close' },
  { code: 'phrase.oh-no', line: 'Oh no' },
  { code: 'phrase.thanks', line: 'Thanks' },
] as const;

/** A line of chat as this player reads it: a phrase in their language, anything else as it came. */
export function shownLine(line: string): string {
  const phrase = PHRASES.find((one) => one.line === line);
  return phrase ? t(phrase.code) : line;
}
