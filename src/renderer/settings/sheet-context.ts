import { createContext } from 'react';

export type SheetName = 'settings' | 'keys';

/** Opens a sheet. Missing while the application is out of reach. */
export const SheetContext = createContext<((sheet: SheetName) => void) | undefined>(undefined);
