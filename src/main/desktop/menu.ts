import { app, BrowserWindow, Menu, type MenuItemConstructorOptions } from 'electron';
import { sentence, type Sentence } from '../../game/sentence';
import { requestSettings } from './ipc-bridge';
import { ICON } from './window';

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

/** Every accelerator has a modifier or is a function key: bare letters belong to the game. */
function template(words: (text: Sentence) => string): MenuItemConstructorOptions[] {
  // Not the `quit` role, which would skip the question that closing asks in mid-match.
  const quit: MenuItemConstructorOptions = {
    id: 'quit',
    label: words(sentence('menu.quit')),
    accelerator: 'CommandOrControl+Q',
    click: () => {
      for (const window of BrowserWindow.getAllWindows()) window.close();
    },
  };
  const settings: MenuItemConstructorOptions = {
    id: 'settings',
    label: words(sentence('menu.settings')),
    accelerator: 'CommandOrControl+,',
    click: () => {
      for (const window of BrowserWindow.getAllWindows()) requestSettings(window.webContents);
    },
  };
  const edit: MenuItemConstructorOptions = { role: 'editMenu' };
  const view: MenuItemConstructorOptions = {
    label: words(sentence('menu.view')),
    submenu: [
      { role: 'resetZoom' },
      { role: 'zoomIn' },
      // The role's own key is Plus, which most keyboards reach only with Shift.
      { role: 'zoomIn', accelerator: 'CommandOrControl+=', visible: false },
      { role: 'zoomOut' },
      SEPARATOR,
      { role: 'togglefullscreen' },
      ...(app.isPackaged ? [] : ([SEPARATOR, { role: 'toggleDevTools' }] as const)),
    ],
  };

  if (process.platform !== 'darwin') {
    const help: MenuItemConstructorOptions = { role: 'help', submenu: [{ role: 'about' }] };
    const game = { label: words(sentence('menu.game')), submenu: [settings, SEPARATOR, quit] };
    return [game, edit, view, help];
  }
  const hiding = [{ role: 'hide' }, { role: 'hideOthers' }, { role: 'unhide' }] as const;
  return [
    {
      label: app.name,
      submenu: [{ role: 'about' }, SEPARATOR, settings, SEPARATOR, ...hiding, SEPARATOR, quit],
    },
    edit,
    view,
    { role: 'windowMenu' },
  ];
}

/** Call before the window is made, so that its content size allows for the menu bar. */
export function installMenu(words: (text: Sentence) => string): void {
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    iconPath: ICON,
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template(words)));
}
