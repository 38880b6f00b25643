/** The card that tells how a game ended. */
export const resultCard = {
  'result-card.label': 'Result',
  'result-card.put-aside': 'Hide the result and see the boards',
  'result-card.bring-back': 'Show the result',
} as const;
