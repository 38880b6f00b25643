import { ipcMain, type BrowserWindow, type WebContents } from 'electron';
import type { Application } from '../app/application';
import type { MainChannels, PageChannels } from './ipc-channels';

/** Only the top frame of the game's own page is heard, and that frame can never navigate. */
function listen(
  page: WebContents,
  name: keyof PageChannels,
  listener: (payload: unknown) => void,
): void {
  ipcMain.on(name, (event, payload: unknown) => {
    if (!page.isDestroyed() && event.senderFrame === page.mainFrame) listener(payload);
  });
}

function send<Name extends keyof MainChannels>(
  page: WebContents,
  name: Name,
  ...args: MainChannels[Name]
): void {
  if (!page.isDestroyed() && !page.isCrashed()) page.send(name, ...args);
}

export function requestSettings(page: WebContents): void {
  send(page, 'open-settings');
}

/** Views down and Intents up. */
export function connectPage(window: BrowserWindow, application: Application): void {
  const page = window.webContents;
  const sendCurrent = (): void => {
    send(page, 'view', application.view());
  };
  listen(page, 'watch', sendCurrent);
  listen(page, 'intent', (intent) => {
    application.dispatch(intent);
  });
  listen(page, 'raise', () => {
    if (window.isMinimized()) window.restore();
    window.show();
  });
  listen(page, 'flash', (on) => {
    window.flashFrame(on === true);
  });
  application.subscribe((view) => {
    send(page, 'view', view);
  });
  // The page may have asked while the application was still loading.
  sendCurrent();
}
