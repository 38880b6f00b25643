import { app, BrowserWindow, screen } from 'electron';
import { packagePath } from '../system/package-root';
import type { WindowSize } from '../store/settings';
import { harden, WEB_PREFERENCES } from './hardening';
import { backgroundColor, keepBackground } from './theme';
import { fitSize, MINIMUM_SIZE } from './window-size';

export const ICON = packagePath('assets', 'icon.png');

export function createWindow(remembered: Partial<WindowSize> | undefined): BrowserWindow {
  const { width, height, maximized } = fitSize(remembered, screen.getPrimaryDisplay().workAreaSize);
  const window = new BrowserWindow({
    width,
    height,
    minWidth: MINIMUM_SIZE.width,
    minHeight: MINIMUM_SIZE.height,
    useContentSize: true,
    backgroundColor: backgroundColor(),
    webPreferences: WEB_PREFERENCES,
  });
  if (maximized) window.maximize();
  harden(window.webContents);
  keepBackground(window);
  return window;
}

/** Loads the game's page, and again should its process die: the page holds no state to lose. */
export async function loadPage(window: BrowserWindow): Promise<void> {
  const developmentUrl = app.isPackaged ? undefined : process.env.BATTLESHIP_DEV_URL;
  await (developmentUrl
    ? window.loadURL(developmentUrl)
    : window.loadFile(packagePath('dist', 'renderer', 'index.html')));

  window.webContents.once('render-process-gone', () => {
    // A page that cannot even load is left alone, rather than tried for ever.
    setImmediate(() => void loadPage(window).catch(() => undefined));
  });
}
