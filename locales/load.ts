import type { Language } from './languages';
import type { Catalogue } from './sentence';

/** Each is a file of its own in every bundle, so that only the chosen one is read. */
const FILES: Record<Language, () => Promise<{ default: Catalogue }>> = {
  en: () => import('./en').then(({ en }) => ({ default: en })),
  es: () => import('./es.json'),
  pt: () => import('./pt.json'),
  fr: () => import('./fr.json'),
  de: () => import('./de.json'),
  ru: () => import('./ru.json'),
  zh: () => import('./zh.json'),
  ja: () => import('./ja.json'),
  ar: () => import('./ar.json'),
};

export async function loadCatalogue(language: Language): Promise<Catalogue> {
  return (await FILES[language]()).default;
}
