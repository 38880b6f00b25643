/** How often each thing has happened, so that a fault that never strikes does not go unnoticed. */
export type Tally = Record<string, number>;

export const counter =
  (tally: Tally) =>
  (name: string, amount = 1) =>
    (tally[name] = (tally[name] ?? 0) + amount);

/** The same simulation, whose failures name their seed. */
export const seeded =
  (simulate: (seed: number, tally: Tally) => void) => (seed: number, tally: Tally) => {
    try {
      simulate(seed, tally);
    } catch (cause) {
      throw new Error(`Seed ${String(seed)} failed`, { cause });
    }
  };
