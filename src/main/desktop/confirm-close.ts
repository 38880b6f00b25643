import { setTimeout as delay } from 'node:timers/promises';
import { app, type BrowserWindow, type WebContents } from 'electron';
import type { Application } from '../app/application';

const PAGE_PATIENCE_MS = 2000;

function responds(page: WebContents): Promise<boolean> {
  const answer = page.executeJavaScript('true').then(Boolean, () => false);
  return Promise.race([answer, delay(PAGE_PATIENCE_MS, false)]);
}

/**
 * Lets the application ask, in the page, before the window closes. The page can never trap the
 * player: if it is dead or hung, or they close a second time, the app quits and keeps the match.
 */
export function askBeforeClosing(window: BrowserWindow, application: Application): void {
  const ask = async (): Promise<void> => {
    if (await application.confirmClose()) app.quit();
  };
  const watchPage = async (): Promise<void> => {
    if (!(await responds(window.webContents)) && application.view().closing) app.quit();
  };

  window.on('close', (event) => {
    event.preventDefault();
    if (application.view().closing) {
      app.quit();
      return;
    }
    if (window.isMinimized()) window.restore();
    void ask();
    void watchPage();
  });
}
