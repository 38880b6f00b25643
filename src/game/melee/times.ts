/** A melee's time limits. melee.proto states the same figures. */
export const MELEE_TIMES = {
  pickMs: 20_000,
  /** A player whose app is back within this time loses nothing. */
  returnMs: 30_000,
  /** What an app that has just come back needs, to find the others and catch up. */
  catchUpMs: 10_000,
  /** From each of a round's deadlines to its next. */
  voteMs: 45_000,
  /** How long three players who are ready wait for the rest. */
  readyMs: 90_000,
} as const;

/** How long the others wait for a player who has gone, as that player is told. */
export const RETURN_SECONDS = MELEE_TIMES.returnMs / 1000;
