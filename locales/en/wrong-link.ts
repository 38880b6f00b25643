/** The page that a browser gets for a link that leads to no game. It is written into HTML as it stands. */
export const wrongLink = {
  'wrong-link.title': 'This link leads to no game',
  'wrong-link.advice':
    'It may be mistyped, or from a game that has ended. Ask your host for the link, or scan their code again.',
} as const;
