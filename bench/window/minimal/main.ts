import { join } from 'node:path';
import { app, BrowserWindow } from 'electron';

app.setPath('userData', join(__dirname, 'data'));

void app.whenReady().then(() => {
  const window = new BrowserWindow({
    width: 1280,
    height: 760,
    useContentSize: true,
    webPreferences: { spellcheck: false },
  });
  window.webContents.session.setSpellCheckerLanguages([]);
  return window.loadFile(join(__dirname, 'page', 'index.html'));
});
