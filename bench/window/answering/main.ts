// The minimal window, with just enough added to answer a click over IPC.
import { join } from 'node:path';
import { app, BrowserWindow, ipcMain } from 'electron';

app.setPath('userData', join(__dirname, 'answering-data'));
ipcMain.handle('next', (_event, count: number) => count + 1);

void app.whenReady().then(() => {
  const window = new BrowserWindow({
    width: 1280,
    height: 760,
    useContentSize: true,
    webPreferences: { spellcheck: false, preload: join(__dirname, 'preload.cjs') },
  });
  window.webContents.session.setSpellCheckerLanguages([]);
  return window.loadFile(join(__dirname, 'answering-page', 'index.html'));
});
