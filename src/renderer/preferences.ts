import { createContext, use } from 'react';
import type { Preferences } from '../machine/view';

export const PreferencesContext = createContext<Preferences | undefined>(undefined);

export function usePreferences(): Preferences {
  const preferences = use(PreferencesContext);
  if (!preferences) throw new Error('Preferences are only available inside the App');
  return preferences;
}
