import type { OpponentTimerView } from '../../../machine/api/view';

export const DELAYS: Record<OpponentTimerView['reason'], string> = {
  away: '{opponent} is away.',
  answer: '{opponent} has not answered your shot.',
  ready: '{opponent} has not placed a fleet.',
  shot: '{opponent} has not fired.',
};

/** What the player may do once the countdown is over. */
export const claimOf = ({ wins }: OpponentTimerView): string =>
  wins ? 'Claim the win' : 'End the match';
