/** Every language of the game, by its ISO 639 code, with the name that its own speakers look for. */
export const LANGUAGE_NAMES = {
  en: 'English',
  es: 'Español',
  pt: 'Português',
  fr: 'Français',
  de: 'Deutsch',
  ru: 'Русский',
  zh: '简体中文',
  ja: '日本語',
  ar: 'العربية',
} as const;

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as [Language, ...Language[]];

const RIGHT_TO_LEFT: readonly Language[] = ['ar'];

export interface Locale {
  readonly language: Language;
  /** For `Intl`, with the system's region: `de-CH` writes its numbers otherwise than `de`. */
  readonly tag: string;
  readonly direction: 'ltr' | 'rtl';
}

/** The start of a tag such as `pt-BR`, `zh-Hans-CN` or `de_CH.UTF-8`. */
const SYSTEM_TAG = /^([a-z]{2})(?![a-z])(?:[-_][a-z]{4}\b)?(?:[-_]([a-z]{2}|\d{3})(?![a-z\d]))?/i;

/**
 * The player's choice, or else the first of the system's languages that the game has, or else
 * English. `system` is in order of preference, and may hold anything.
 */
export function chooseLocale(choice: Language | 'system', system: readonly string[]): Locale {
  const offers = system.flatMap((tag) => {
    const [, code = '', region] = SYSTEM_TAG.exec(tag.trim()) ?? [];
    const language = LANGUAGES.find((one) => one === code.toLowerCase());
    return language ? [{ language, region }] : [];
  });
  const language = choice === 'system' ? (offers[0]?.language ?? 'en') : choice;
  const region = offers.find((offer) => offer.language === language)?.region?.toUpperCase();
  // Cells are A1 to J10 in every language, so other numbers are written in the same digits.
  const tag = `${language}${region ? `-${region}` : ''}-u-nu-latn`;
  return { language, tag, direction: RIGHT_TO_LEFT.includes(language) ? 'rtl' : 'ltr' };
}
