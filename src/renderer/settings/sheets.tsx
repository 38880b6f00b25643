import { createContext, useEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { View } from '../../machine/api/view';
import { takesText } from '../input/controls';
import { shortcutOf } from '../input/shortcuts';
import { onSettingsRequest } from '../store/bridge';
import { HelpSheet } from './help-sheet';
import { KeysSheet } from './keys-sheet';
import { SettingsSheet } from './settings-sheet';

export type SheetName = 'settings' | 'keys' | 'help';

/** Opens a sheet. Missing while the application is out of reach. */
export const SheetContext = createContext<((sheet: SheetName) => void) | undefined>(undefined);

function sheetFor(event: KeyboardEvent): SheetName | undefined {
  const shortcut = shortcutOf(event);
  if (shortcut === 'keys') return takesText(event.target) ? undefined : shortcut;
  return shortcut === 'settings' ? shortcut : undefined;
}

/** Sits above the screens, so that a sheet stays open when the game moves on behind it. */
export function Sheets({ view, children }: { view: View; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState<SheetName>();

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const sheet = sheetFor(event);
      if (!sheet) return;
      event.preventDefault();
      setOpen(sheet);
    }
    const unsubscribe = onSettingsRequest(() => {
      setOpen('settings');
    });
    addEventListener('keydown', onKeyDown);
    return () => {
      unsubscribe();
      removeEventListener('keydown', onKeyDown);
    };
  }, []);

  function close(): void {
    flushSync(() => {
      setOpen(undefined);
    });
    // Whatever had the focus may have gone with its screen.
    if (document.activeElement !== document.body) return;
    document.querySelector<HTMLElement>(`[data-opens="${String(open)}"]`)?.focus();
  }

  return (
    <SheetContext value={setOpen}>
      {children}
      {open === 'settings' && <SettingsSheet view={view} onClose={close} />}
      {open === 'keys' && <KeysSheet onClose={close} />}
      {open === 'help' && <HelpSheet screen={view.screen} onClose={close} />}
    </SheetContext>
  );
}
