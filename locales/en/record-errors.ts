/** Why a match's record cannot be read, saved or deleted. */
export const recordErrors = {
  'record.gone': 'There is no such record in History.',
  'record.unlisted': 'Your records in {folder} cannot be listed: {cause}.',
  'record.unsaved': 'The record of this game cannot be saved yet: {cause}.',
  'record.undeleted': 'That record cannot be deleted: {cause}.',
  'record.unreadable': '"{name}" cannot be read: {cause}.',

  // Each of the rest is the `cause` of record.unreadable.
  'record.missing': 'there is no such file',
  'record.folder': 'it is a folder',
  'record.not-a-file': 'it is not a file',
  'record.empty': 'it is empty',
  'record.oversized': 'it is too large for a record (over {megabytes, number} MB)',
  'record.cut': 'it is cut short',
  'record.not-json': 'it is damaged, and no longer valid JSON',
  'record.foreign': 'it is not a Battleship record',
  'record.newer': 'it is from a newer release of Battleship; update to open it',
  'record.unknown-rules':
    'there are no rules called "{rules}" here. Check the spelling: this Battleship knows {known}',
  'record.bad-field': '"{field}" is missing or not valid',
  'record.bad-shot': 'shot {number} is missing or not valid',
  'record.bad-shot-field': 'the {field} of shot {number} is missing or not valid',
  'record.shot-after-end': 'shot {number}, at {cell}, comes after the end of the game',
  'record.shot-out-of-turn': 'shot {number}, at {cell}, is out of turn',
  'record.shot-repeated': 'shot {number}, at {cell}, repeats an earlier shot',
  'record.no-such-ship':
    'shot {number}, at {cell}, sinks a ship that a {rules} fleet does not have',
  'record.bad-player-field': '"{field}" of player {player} is missing or not valid',
  'record.late-pick': 'in volley {volley}, player {player} picks {cell} after their game had ended',
  'record.pick-repeated':
    'in volley {volley}, player {player} picks {cell}, where there was nothing left to explore',
  'record.no-pick': 'in volley {volley}, player {player} has no pick',
  'record.wrong-answers': 'in volley {volley}, the shots at player {player} do not fit the picks',
  'record.spare-answers': 'player {player} has more shots on their board than were fired',
  'record.unfinished': 'its game never ended',
} as const;
