import { z } from 'zod';
import { MAX_RACERS } from '../../game/race';
import { cleanName } from '../../game/text';

/** With more, a full lobby of long names would not fit in one message. */
export const MAX_LISTED_NAMES = 4;

/** What a list of games says of a race, nearby or on a server. */
export const listedRaceSchema = z.object({
  /** How many have a seat. */
  racers: z.int().min(0).max(MAX_RACERS),
  /** Of the first few. */
  names: z
    .array(z.string().overwrite((name) => cleanName(name, 'Racer')))
    .overwrite((names) => names.slice(0, MAX_LISTED_NAMES)),
  /** The latest round, or 0 if the race has not begun. */
  round: z.int().min(0),
});

export type ListedRace = z.infer<typeof listedRaceSchema>;
