/** The desktop app's menu bar. Electron names the standard items itself. */
export const desktopMenu = {
  'menu.game': 'Game',
  'menu.view': 'View',
  'menu.settings': 'Settings…',
  // The menu is built before the window opens. A value here would have it wait for Intl's data.
  'menu.quit': 'Quit Battleship',
} as const;
