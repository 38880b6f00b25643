/** How sentences and their parts are set side by side. */
export const punctuation = {
  'between-sentences': ' ',
} as const;
