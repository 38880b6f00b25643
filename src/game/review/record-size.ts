/** A record is under 50 kB, and several times that when an editor has saved it as UTF-16. */
export const MAX_RECORD_BYTES = 1_000_000;
