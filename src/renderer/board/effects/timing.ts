import type { CSSProperties } from 'react';

// The times that the canvas, the style sheets and the sounds have to agree on, in milliseconds.

/** The answer is on the board before the shell is, so the shell has to be quick. */
export const FLIGHT_MS = 200;

/** From a ship showing whole until only its wreck is left. */
export const SINKING_MS = 2600;

/** The shares of that time at which the water reaches the stern, and closes over the bow. */
export const AWASH = 0.32;
export const UNDER = 0.8;

/** From the sinking of the last ship but one until the warning. */
export const LAST_SHIP_MS = 1300;

/** The survivors come up one after another. */
export const surfacingDelay = (order: number): number => 300 + order * 160;

export const cssTime = (name: `--${string}`, ms: number): CSSProperties => ({
  [name]: `${String(ms)}ms`,
});
