import { createContext, use } from 'react';
import type { Preferences } from '../../machine/api/view';
import { useActions } from './use-actions';

export const PreferencesContext = createContext<Preferences | undefined>(undefined);

export function usePreferences(): Preferences {
  const preferences = use(PreferencesContext);
  if (!preferences) throw new Error('Preferences are only available inside the App');
  return preferences;
}

/** One preference, and the way to change it for good. */
export function usePreference<Key extends keyof Preferences>(
  key: Key,
): [Preferences[Key], (value: Preferences[Key]) => void] {
  const { send } = useActions();
  const prefer = (value: Preferences[Key]): void => {
    send({ type: 'prefer', change: { [key]: value } });
  };
  return [usePreferences()[key], prefer];
}
