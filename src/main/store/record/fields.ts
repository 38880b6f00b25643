import { z } from 'zod';
import { CELL_COUNT, formatCell, parseCell } from '../../../game/cell';
import type { Answer, Reveal } from '../../../game/commitment';
import { LEVELS } from '../../../game/computer/levels';
import { formatFleet, parseLayout } from '../../../game/fleet';
import type { Result } from '../../../game/result';
import { formatPlacement, parsePlacement } from '../../../game/ship';
import type { Side } from '../../../game/transcript';
import { shipIndexSchema } from '../../../machine/protocol/field-schemas';
import { commitmentSchema, saltSchema as salt } from '../../../machine/protocol/proof-schemas';

export const RECORD_FORMAT = 'battleship-record';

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
export const timeSchema = z
  .string()
  .transform((text) =>
    text
      .toUpperCase()
      .replace(' ', 'T')
      .replace(/([+-]\d\d)(\d\d)$/, '$1:$2'),
  )
  .pipe(z.iso.datetime({ offset: true }))
  .transform(Date.parse);

export const nameSchema = z.string().normalize('NFC');

/** Only a label, so a level from a later release is no reason to refuse the game. */
export const levelSchema = z.enum(LEVELS).optional().catch(undefined);

export const cellSchema = notation(parseCell);

const fired = z.object({ cell: cellSchema, salt });

export const shotSchema: z.ZodType<Answer> = z.discriminatedUnion('result', [
  fired.extend({ result: z.enum(['miss', 'hit']) }),
  fired.extend({
    result: z.literal('sunk'),
    ship: z
      .object({ index: shipIndexSchema, at: notation(parsePlacement), salt })
      .transform(({ at, ...ship }) => ({ ...at, ...ship })),
  }),
]);

export function writeShot(answer: Answer): object {
  const ship = answer.result === 'sunk' ? answer.ship : undefined;
  return {
    cell: formatCell(answer.cell),
    result: answer.result,
    salt: answer.salt,
    ship: ship && { index: ship.index, at: formatPlacement(ship), salt: ship.salt },
  };
}

/** A commitment, and what opens it. A revealed fleet need not be legal: that is for the audit to judge. */
export const fleetSchema = z
  .object({
    commitment: commitmentSchema,
    fleet: notation(parseLayout).optional(),
    salts: z.object({ cells: z.array(salt).length(CELL_COUNT), ships: z.array(salt) }).optional(),
  })
  .refine(({ fleet, salts }) => fleet?.length === salts?.ships.length, { path: ['fleet'] });

export function revealOf({ fleet, salts }: z.infer<typeof fleetSchema>): Reveal | undefined {
  if (!fleet || !salts) return undefined;
  const ships = fleet.map((placement, i) => ({ ...placement, salt: salts.ships[i] ?? '' }));
  return { cellSalts: salts.cells, ships };
}

export function writeFleet({ commitment, reveal }: Side): object {
  return {
    fleet: reveal && formatFleet(reveal.ships),
    commitment,
    salts: reveal && { cells: reveal.cellSalts, ships: reveal.ships.map(({ salt }) => salt) },
  };
}
