import { app, BrowserWindow, Menu, type MenuItemConstructorOptions } from 'electron';
import { PLAIN_TEXT, createFormatter } from '../../../locales/formatter';
import { chooseLocale } from '../../../locales/languages';
import { loadCatalogue } from '../../../locales/load';
import type { Code } from '../../../locales/sentence';
import { sentence, type Sentence } from '../../game/sentence';
import type { Preferences } from '../../machine/api/view';
import { requestSettings } from './ipc-bridge';
import { ICON } from './window';

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

type Words = (text: Sentence) => string;
type RoleOf<C> = C extends `menu.role.${infer Role}` ? Role : never;

/** Every accelerator has a modifier or is a function key: bare letters belong to the game. */
function template(words: Words): MenuItemConstructorOptions[] {
  // Electron's own labels are in English, whatever the system's language.
  const item = (role: RoleOf<Code>): MenuItemConstructorOptions => ({
    role,
    label: words(sentence(`menu.role.${role}`)),
  });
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
  const editing = (['cut', 'copy', 'paste', 'selectAll'] as const).map(item);
  const edit = {
    ...item('editMenu'),
    submenu: [item('undo'), item('redo'), SEPARATOR, ...editing],
  };
  const view: MenuItemConstructorOptions = {
    label: words(sentence('menu.view')),
    submenu: [
      item('resetZoom'),
      item('zoomIn'),
      // The role's own key is Plus, which most keyboards reach only with Shift.
      { ...item('zoomIn'), accelerator: 'CommandOrControl+=', visible: false },
      item('zoomOut'),
      SEPARATOR,
      item('togglefullscreen'),
      ...(app.isPackaged ? [] : [SEPARATOR, item('toggleDevTools')]),
    ],
  };

  if (process.platform !== 'darwin') {
    const help = { ...item('help'), submenu: [item('about')] };
    const game = { label: words(sentence('menu.game')), submenu: [settings, SEPARATOR, quit] };
    return [game, edit, view, help];
  }
  const hiding = [item('hide'), item('hideOthers'), item('unhide')];
  return [
    {
      label: app.name,
      submenu: [item('about'), SEPARATOR, settings, SEPARATOR, ...hiding, SEPARATOR, quit],
    },
    edit,
    view,
    { ...item('windowMenu'), submenu: [item('minimize'), item('zoom'), SEPARATOR, item('front')] },
  ];
}

let wanted: Preferences['language'] | undefined;

/**
 * Puts the menu bar into the player's language. Wait for it before the window is made, so that the
 * window's content size allows for the bar.
 */
export async function adoptMenu({ language }: Preferences): Promise<void> {
  if (language === wanted) return;
  wanted = language;
  // The same list as the page's `navigator.languages`.
  const system = [app.getLocale(), ...app.getPreferredSystemLanguages()];
  const locale = chooseLocale(language, system);
  const words = createFormatter(locale, await loadCatalogue(locale.language), PLAIN_TEXT);
  if (language !== wanted) return;
  app.setAboutPanelOptions({
    applicationName: words(sentence('app.name')),
    applicationVersion: app.getVersion(),
    iconPath: ICON,
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template(words)));
}
