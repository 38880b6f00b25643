/** News that appears in a banner, on whichever screen is showing. */
export const notices = {
  'notice.invite-waiting': 'An invite is waiting on the Join screen.',
  'notice.guest-left': '{opponent} left before the match began.',
  'notice.guest-refused': 'Someone tried to join. {why}',
  'notice.opponent.left': '{opponent} has left.',
  'notice.opponent.rematch': '{opponent} wants a rematch.',
  'notice.opponent.chat': '{opponent} wrote in the chat.',
  'notice.analysis-stopped': 'Battleship could not finish working that out. Try again.',

  'notice.file-unread': '{file} could not be read. Check that it is still there, and try again.',
  'notice.no-clipboard': 'That could not be copied. Select the text and copy it yourself.',
} as const;
