import { chooseLocale, type Language, type Locale } from '../../../locales/languages';
import { loadCatalogue } from '../../../locales/load';
import type { Bridge } from '../../machine/api/bridge';
import type { View } from '../../machine/api/view';
import { loadedLocale, setLanguage, t } from './language';

let wanted: Locale | undefined;

/** Puts the page into a language. If its catalogue cannot be loaded, the page stays as it was. */
async function adoptLanguage(choice: Language | 'system'): Promise<void> {
  const locale = (wanted = chooseLocale(choice, navigator.languages));
  if (locale.tag === loadedLocale()?.tag) return;
  const catalogue = await loadCatalogue(locale.language);
  // A later choice may have overtaken this one.
  if (locale !== wanted && loadedLocale()) return;
  document.documentElement.lang = locale.language;
  document.documentElement.dir = locale.direction;
  setLanguage(locale, catalogue);
  document.title = t('app.name');
}

/** The first language must be some language, so English stands in for one that cannot be loaded. */
export function adoptFirstLanguage(choice: Language | 'system'): Promise<void> {
  return adoptLanguage(choice).catch(() => adoptLanguage('en'));
}

/** Keeps the page in the Views' language, and holds the first View back until there are words for it. */
export function withLanguage(bridge: Bridge): Bridge {
  return {
    send(intent) {
      bridge.send(intent);
    },
    subscribe(listener) {
      let latest: View | undefined;
      const follow = (): void => {
        if (latest) adoptLanguage(latest.preferences.language).catch(reportError);
      };
      addEventListener('languagechange', follow);
      const unsubscribe = bridge.subscribe((view) => {
        const before = latest?.preferences.language;
        latest = view;
        if (loadedLocale()) {
          if (before !== view.preferences.language) follow();
          listener(view);
        } else if (before !== view.preferences.language) {
          void adoptFirstLanguage(view.preferences.language).then(() => {
            if (latest) listener(latest);
          });
        }
      });
      return () => {
        removeEventListener('languagechange', follow);
        unsubscribe();
      };
    },
  };
}
