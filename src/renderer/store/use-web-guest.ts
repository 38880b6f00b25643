import { createContext, use } from 'react';

export const WebGuestContext = createContext(false);

/** Whether this is a guest's page, which leaves out whatever needs the app. */
export const useIsWebGuest = (): boolean => use(WebGuestContext);
