/** The desktop app's menu bar. Electron names the standard items itself. */
export const desktopMenu = {
  'menu.game': 'Game',
  'menu.view': 'View',
  'menu.settings': 'Settings…',
  'menu.quit': 'Quit {app}',
} as const;
