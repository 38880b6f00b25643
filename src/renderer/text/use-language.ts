import { createContext, use } from 'react';

/** The tag of the language that the page is in. */
export const LanguageContext = createContext('');

/**
 * Draws a component again when the language changes. Only one inside `memo` needs this, if it or
 * anything that it draws has words: the rest are drawn again with the page.
 */
export const useLanguage = (): string => use(LanguageContext);
