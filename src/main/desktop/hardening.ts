import type { WebContents, WebPreferences } from 'electron';
import { packagePath } from '../system/package-root';

export const WEB_PREFERENCES: WebPreferences = {
  preload: packagePath('dist', 'main', 'preload.cjs'),
  contextIsolation: true,
  sandbox: true,
  nodeIntegration: false,
  webviewTag: false,
  spellcheck: false,
};

/** For the Copy buttons, and for a turn that comes while the window is in the background. */
const ALLOWED = ['clipboard-sanitized-write', 'notifications'];

const isAllowed = (permission: string): boolean => ALLOWED.includes(permission);

/** Keeps the page where it is, alone, and without powers that a game has no use for. */
export function harden(page: WebContents): void {
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-navigate', (event) => {
    const reloading = event.url === page.getURL();
    if (!reloading) event.preventDefault();
  });

  const { session } = page;
  session.setPermissionCheckHandler((_page, permission) => isAllowed(permission));
  session.setPermissionRequestHandler((_page, permission, answer) => {
    answer(isAllowed(permission));
  });
  session.on('will-download', (event, item) => {
    // An exported record is made by the page itself, and the player is asked where it goes.
    const isRecord = item.getURL().startsWith('blob:') && item.getFilename().endsWith('.json');
    if (!isRecord) event.preventDefault();
  });
  // With any language set, Chromium fetches its dictionary even though spellcheck is off.
  session.setSpellCheckerLanguages([]);
}
