/** Why a line of chat was not sent, or not passed on. */
export const chatErrors = {
  'chat.empty': 'There is nothing to send yet.',
  'chat.too-long':
    'A message can have {limit, plural, one {# character} other {# characters}}. This one has {excess} too many.',
  'chat.backlog': 'Your earlier messages are still waiting for the connection to come back.',
  'chat.opponent-left': 'Your opponent has left, so the message was not sent.',
  'chat.race-ended': 'The race has ended, so the message was not sent.',
  'chat.match-full': 'That is all the chat that one match holds. A rematch starts afresh.',
  'chat.round-full': 'That is all the chat that one round holds.',

  'whisper.no-name': 'There is no name after the @. A private message looks like "@name: text".',
  'whisper.no-colon':
    'There is no colon after the name. A private message looks like "@name: text".',
  'whisper.no-text':
    'There is no text after the colon. A private message looks like "@name: text".',
  'whisper.no-such-player': 'No other player here is called "{name}".',

  'bounce.too-fast': 'A message of yours was not passed on: they came too fast.',
  'bounce.unreachable':
    'A private message of yours was not passed on: that player cannot be reached.',
  'bounce.other': 'A message of yours was not passed on.',
} as const;
