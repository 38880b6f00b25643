import { chooseLocale } from '../../locales/languages';
import { loadCatalogue } from '../../locales/load';
import { setLanguage } from '../../src/renderer/text/language';

/** Puts the renderer's words into a language, as a page does before it draws anything. */
export async function speak(language, ...system) {
  setLanguage(chooseLocale(language, system), await loadCatalogue(language));
}
