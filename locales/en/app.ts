/** What is not part of any one screen: the toolbar, common buttons, and a window that has stopped. */
export const app = {
  'app.name': 'Battleship',
  'app.stopped.title': 'All stop',
  'app.stopped.lead': 'A match in progress has been saved.',
  'app.stopped.text':
    'Battleship has stopped. Start it again, and open the address that it prints.',
  'app.unloaded.lead': 'Your games are safe.',
  'app.unloaded.text': 'This screen could not be loaded. Start Battleship again.',

  'toolbar.label': 'Tools',
  'toolbar.mute': 'Mute',

  'button.back': 'Back',
  'button.cancel': 'Cancel',
  'button.close': 'Close',
  'button.dismiss': 'Dismiss',
  'button.copy': 'Copy',
  'button.copied': 'Copied',
  'button.copy-what': 'Copy {what}',
  'button.copied-what': 'Copied {what}',
} as const;
