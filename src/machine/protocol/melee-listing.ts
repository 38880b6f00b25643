import { z } from 'zod';
import { MAX_PLAYERS } from '../../game/melee/battle';
import { cleanName } from '../../game/text';
import { hexSchema } from './field-schemas';
import { MAX_LISTED_NAMES } from './race-listing';

export const MELEE_TAG_BYTES = 8;

/** What a list of games says of a melee, nearby or on a server. */
export const listedMeleeSchema = z.object({
  /** The same from every member, so that a list shows the melee once. */
  tag: hexSchema(MELEE_TAG_BYTES),
  /** How many have a seat. */
  players: z.int().min(0).max(MAX_PLAYERS),
  /** Of the first few. */
  names: z
    .array(z.string().overwrite((name) => cleanName(name, 'Player')))
    .overwrite((names) => names.slice(0, MAX_LISTED_NAMES)),
  /** A newcomer has to wait for the next melee. */
  playing: z.boolean(),
});

export type ListedMelee = z.infer<typeof listedMeleeSchema>;
