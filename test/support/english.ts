import { en } from '../../locales/en';
import { inEnglish } from '../../locales/english';

const isSentence = (value) =>
  typeof value.code === 'string' && value.code in en && 'params' in value;

/** The value with each Sentence in it put into English, so that a test can assert what is read. */
export function english(value) {
  if (Array.isArray(value)) return value.map(english);
  if (value?.constructor !== Object) return value;
  if (isSentence(value)) return inEnglish(value);
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, english(field)]));
}
