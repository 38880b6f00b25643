/** The page at which a server takes a room's code from a browser. */
export const frontPage = {
  'front.code': 'Room code',
  'front.hint': 'Type the nine digits on your friend’s screen, or paste their invite.',
  'front.example': '000-000-000',
  'front.no-code': 'A room code has nine digits, like 482-913-057. Ask your friend for theirs.',
  'front.two-codes': 'There are two codes in that: {first} and {second}. Keep only one.',
} as const;
