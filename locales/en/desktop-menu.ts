/**
 * The desktop app's menu bar. It is built before the window opens, so a value in one of these would
 * have the window wait for Intl's data.
 */
export const desktopMenu = {
  'menu.game': 'Game',
  'menu.settings': 'Settings…',
  'menu.quit': 'Quit Battleship',
  'menu.view': 'View',
  'menu.role.editMenu': 'Edit',
  'menu.role.undo': 'Undo',
  'menu.role.redo': 'Redo',
  'menu.role.cut': 'Cut',
  'menu.role.copy': 'Copy',
  'menu.role.paste': 'Paste',
  'menu.role.selectAll': 'Select All',
  'menu.role.resetZoom': 'Actual Size',
  'menu.role.zoomIn': 'Zoom In',
  'menu.role.zoomOut': 'Zoom Out',
  'menu.role.togglefullscreen': 'Full Screen',
  'menu.role.toggleDevTools': 'Developer Tools',
  'menu.role.help': 'Help',
  'menu.role.about': 'About Battleship',

  // Only macOS has these.
  'menu.role.hide': 'Hide Battleship',
  'menu.role.hideOthers': 'Hide Others',
  'menu.role.unhide': 'Show All',
  'menu.role.windowMenu': 'Window',
  'menu.role.minimize': 'Minimise',
  'menu.role.zoom': 'Zoom',
  'menu.role.front': 'Bring All to Front',
} as const;
