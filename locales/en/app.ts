/** What is not part of any one screen: the toolbar, common buttons, and a window that has stopped. */
export const app = {
  'app.name': 'Battleship',
  'app.stopped.title': 'Not running',
  'app.stopped.lead': 'If you were in a match, it has been saved.',
  'app.stopped.text':
    'Battleship has stopped. Start it again, and open the address that it prints.',
  'app.unloaded.lead': 'Your games are safe.',
  'app.unloaded.text': 'This screen could not be loaded. Start Battleship again.',
  'app.failed.title': 'Sorry!',
  'app.failed.lead': 'Your games are safe.',
  'app.failed.text':
    'Something went wrong while drawing this screen. Try again. If it keeps happening, leave the screen and come back later.',
  'app.failed.retry': 'Try again',
  'app.failed.leave': 'Leave this screen',

  'toolbar.label': 'Tools',
  'toolbar.mute': 'Mute',

  'button.back': 'Back',
  'button.cancel': 'Cancel',
  'button.close': 'Close',
  'button.dismiss': 'Dismiss',
  'button.start': 'Start',
  'button.invite': 'Invite',
  'button.keep': 'Keep it',
  'button.review': 'Review',
  'button.copy': 'Copy',
  'button.copied': 'Copied',
  'button.copy-what': 'Copy {what}',
  'button.copied-what': 'Copied {what}',
} as const;
