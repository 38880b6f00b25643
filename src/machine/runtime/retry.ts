import type { Random } from '../../game/random';

/** How everything that dials tries again. link.proto states the same figures. */
export const RETRY = {
  firstPauseMs: 250,
  longestPauseMs: 4000,
  /** A pause is shortened by up to this share, so that those who failed together do not return together. */
  jitter: 0.5,
  /** A second attempt may start beside one that a dead path has swallowed, but no third. */
  openAttempts: 2,
} as const;

/** The pause before the next attempt, which doubles with each that has been made in vain. */
export function retryPause(retries: number, random: Random): number {
  const pauseMs = Math.min(RETRY.firstPauseMs * 2 ** retries, RETRY.longestPauseMs);
  return pauseMs * (1 - RETRY.jitter * random());
}
