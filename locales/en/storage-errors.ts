/** What could not be read from the disk or written to it. */
export const storageErrors = {
  'saved-game.gone': 'That saved game is no longer there.',
  'saved-game.set-aside.damaged':
    'A saved game is damaged, so it cannot be resumed. It was kept as {file}.',
  'saved-game.set-aside.newer':
    'A saved game is from a newer release of Battleship, so it cannot be resumed. It was kept as {file}.',
  'saved-game.set-aside.not-utf8':
    'A saved game is damaged, or was saved again as something other than UTF-8 text, so it cannot be resumed. It was kept as {file}.',
  'saved-game.no-second-player': '{player}’s side of this game is missing. {why}',
  'saved-game.no-computer': "The computer's side of this game is missing. {why}",
  'saved-game.unreadable': 'The saved game {file} cannot be used: {cause}.',
  'saved-game.unlisted': 'Your saved games in {folder} cannot be read: {cause}.',
  'saved-game.unremoved': 'The saved game cannot be removed: {cause}.',
  'saved-game.unsaved':
    'The game cannot be saved: {cause}. Nothing is lost, and play can go on once that is put right.',

  'identity.replaced':
    'Your certificate is damaged or from a newer release, so you have a new one and a new safety code. The old file was kept as {file}.',
  'identity.unusable': 'Hosting needs a certificate in {file}, but {cause}.',

  'settings-file.newer':
    'Your settings are from a newer release, so the defaults are in use. The file was kept as {file}.',
  'settings-file.damaged':
    'Your settings are damaged ({cause}), so the defaults are in use. The file was kept as {file}.',
  'settings-file.not-utf8':
    'Your settings are not saved as UTF-8 text, so the defaults are in use. The file was kept as {file}. To get them back, save it as settings.json, and choose UTF-8 as the encoding.',
  'settings-file.bad-field':
    '{others, plural, =0 {The setting "{field}" is} one {The setting "{field}" and # other are} other {The setting "{field}" and # others are}} not valid in {file}. All the rest are in use.',
  'settings-file.unusable': 'Your settings in {file} cannot be used: {cause}.',
  'settings-file.unsaved': 'Your settings could not be saved: {cause}.',

  // Each of the rest is the `cause` in a sentence above, or in one of record-errors.ts.
  'settings-file.not-json': 'the file is not valid JSON',
  'settings-file.foreign': 'it is not a JSON object whose "format" is "battleship-settings"',
  'settings-file.in-the-way': '{file} is in the way',

  'disk.denied': 'permission was denied',
  'disk.full': 'the disk is full',
  'disk.read-only': 'the disk is read-only',
  'disk.file-in-the-way': 'a file is in the way',
  'disk.folder-in-the-way': 'a folder is in the way',
  'disk.file-too-large': 'the file would be larger than this computer allows',
  'disk.path-too-long': 'the path is too long',
  'disk.no-folder': 'the folder is missing',
  'disk.no-lock': 'it could not be locked, which takes the flock program of util-linux',
  'disk.not-utf8': 'it is not UTF-8 text. Save it again, and choose UTF-8 as the encoding',
  'disk.other': 'the disk reported an error',
} as const;
