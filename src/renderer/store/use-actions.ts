import { createContext, use } from 'react';
import type { Actions } from './view-store';

export const ActionsContext = createContext<Actions | undefined>(undefined);

export function useActions(): Actions {
  const actions = use(ActionsContext);
  if (!actions) throw new Error('Actions are only available inside the App');
  return actions;
}
