import type { Verdict } from '../../game/outcome';

export const VERDICT_TITLES: Record<Verdict, string> = {
  verified: 'Verified',
  unverified: 'Unverified',
  cheated: 'Cheating found',
};
