import { z } from 'zod';
import { CELL_COUNT, parseCell } from '../../../game/cell';
import { DIGEST_BYTES, SALT_BYTES } from '../../../game/commitment';
import { LEVELS } from '../../../game/computer/levels';
import { parseLayout } from '../../../game/fleet';
import type { Result } from '../../../game/result';
import { RULES, RULES_NAMES } from '../../../game/rules';
import { parsePlacement } from '../../../game/ship';
import { cleanName } from '../../../game/text';
import type { Exchange, Side } from '../../../game/transcript';
import { SEATS } from '../../../game/turn';
import type { MatchRecord } from '../../../machine/match/record-saver';
import { commitmentSchema } from '../../../machine/protocol/proof-schemas';
import { hexSchema, shipIndexSchema } from '../../../machine/protocol/field-schemas';

/** Far more than any cell or fleet takes. */
const MAX_NOTATION_LENGTH = 200;

function notation<Value>(parse: (text: string) => Result<Value>): z.ZodType<Value> {
  return z
    .string()
    .max(MAX_NOTATION_LENGTH)
    .transform((text, context) => {
      const parsed = parse(text);
      if (!parsed.ok) context.addIssue(parsed.code);
      return parsed.ok ? parsed.value : z.NEVER;
    });
}

/** ISO 8601 with its zone, also with a space for the T or no colon in the offset. */
const timeSchema = z
  .string()
  .transform((text) =>
    text
      .toUpperCase()
      .replace(' ', 'T')
      .replace(/([+-]\d\d)(\d\d)$/, '$1:$2'),
  )
  .pipe(z.iso.datetime({ offset: true }))
  .transform(Date.parse);

const salt = hexSchema(SALT_BYTES);
const fired = z.object({ by: z.enum(SEATS), cell: notation(parseCell), salt });

const shotSchema = z
  .discriminatedUnion('result', [
    fired.extend({ result: z.enum(['miss', 'hit']) }),
    fired.extend({
      result: z.literal('sunk'),
      ship: z
        .object({ index: shipIndexSchema, at: notation(parsePlacement), salt })
        .transform(({ at, ...ship }) => ({ ...at, ...ship })),
    }),
  ])
  .transform(({ by, ...answer }): Exchange => ({ by, answer }));

/** A revealed fleet need not be legal: that is for the audit to judge. */
const playerSchema = z
  .object({
    name: z.string().normalize('NFC'),
    commitment: commitmentSchema,
    resigned: z.boolean().optional(),
    early: z.boolean().optional(),
    claimed: z.boolean().optional(),
    absent: z.boolean().optional(),
    fleet: notation(parseLayout).optional(),
    salts: z.object({ cells: z.array(salt).length(CELL_COUNT), ships: z.array(salt) }).optional(),
  })
  .refine(({ fleet, salts }) => fleet?.length === salts?.ships.length, { path: ['fleet'] })
  .transform(({ name, fleet, salts, ...said }): { name: string; side: Side } => {
    if (!fleet || !salts) return { name, side: said };
    const ships = fleet.map((placement, i) => ({ ...placement, salt: salts.ships[i] ?? '' }));
    return { name, side: { ...said, reveal: { cellSalts: salts.cells, ships } } };
  });

/** Version 1, once its keys and values are in lower case. The file's own `outcome` is not read. */
export const recordSchema = z
  .object({
    endedat: timeSchema,
    rules: z.enum(RULES_NAMES),
    series: hexSchema(DIGEST_BYTES),
    match: z.int().positive(),
    seat: z.enum(SEATS),
    // Only a label, so a level from a later release is no reason to refuse the game.
    computer: z.enum(LEVELS).optional().catch(undefined),
    shots: z.array(shotSchema),
    host: playerSchema,
    guest: playerSchema,
  })
  .transform(
    ({ endedat, rules, series, match, seat, computer, shots, host, guest }): MatchRecord => ({
      seat,
      names: { host: cleanName(host.name, 'Host'), guest: cleanName(guest.name, 'Guest') },
      computer,
      endedAt: endedat,
      transcript: {
        rules: RULES[rules],
        series,
        number: match,
        host: host.side,
        guest: guest.side,
        exchanges: shots,
      },
    }),
  );
