/** How sentences and figures are set side by side. */
export const punctuation = {
  'between-sentences': ' ',
  headed: '{heading}. {text}',
  'heading-alone': '{heading}.',
  'count-of': '{count} of {total}',
} as const;
