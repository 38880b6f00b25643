import { app, type BrowserWindow } from 'electron';
import type { Application } from '../app/application';
import { isInvite } from '../net/address/is-invite';

/**
 * Hands an invite to the copy that has `userData`, and says whether it took it. A copy holds
 * Electron's single-instance lock only while it is in no game, which is how it offers to.
 */
export function forwardToRunningCopy(invite: string, userData: string): boolean {
  app.setPath('userData', userData);
  if (!app.requestSingleInstanceLock({ invite })) return true;
  app.releaseSingleInstanceLock();
  return false;
}

/**
 * Call before the app is ready, when macOS delivers the invite that started it. The returned
 * function passes on that one and all later ones.
 */
export function awaitInvites(): (window: BrowserWindow, application: Application) => void {
  let early: string | undefined;
  let take = (invite: string): void => {
    early = invite;
  };
  app.on('open-url', (event, url) => {
    event.preventDefault();
    take(url);
  });
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const { invite } = (data ?? {}) as { invite?: unknown };
    if (typeof invite === 'string' && isInvite(invite)) take(invite);
  });

  return (window, application) => {
    take = (invite) => {
      application.invite(invite);
      if (window.isMinimized()) window.restore();
      window.focus();
    };
    if (early !== undefined) take(early);

    const offer = (): void => {
      if (application.isIdle() === app.hasSingleInstanceLock()) return;
      if (application.isIdle()) app.requestSingleInstanceLock();
      else app.releaseSingleInstanceLock();
    };
    application.subscribe(offer);
    offer();
    // On Linux and macOS the installer says this. After `--`, no URL can pass for a switch.
    if (app.isPackaged && process.platform === 'win32') {
      app.setAsDefaultProtocolClient('battleship', process.execPath, ['--']);
    }
  };
}
