import { z } from 'zod';
import { CELL_COUNT } from '../../game/cell';
import { DIGEST_BYTES, SALT_BYTES, type Answer } from '../../game/commitment';
import { cellSchema, hexSchema, placementSchema, shipIndexSchema } from './field-schemas';

/** More than any rules have. A wrong number of ships is for the chart and the audit to judge. */
const MAX_SHIPS = 16;

export const saltSchema = hexSchema(SALT_BYTES);

const digests = z.array(hexSchema(DIGEST_BYTES));
const shipOpening = placementSchema.extend({ salt: saltSchema });

export const commitmentSchema = z.object({
  cells: digests.length(CELL_COUNT).readonly(),
  ships: digests.max(MAX_SHIPS).readonly(),
});

export const revealSchema = z.object({
  cellSalts: z.array(saltSchema).length(CELL_COUNT).readonly(),
  ships: z.array(shipOpening).max(MAX_SHIPS).readonly(),
});

export const answerSchema: z.ZodType<Answer> = z.discriminatedUnion('result', [
  z.object({ cell: cellSchema, result: z.enum(['miss', 'hit']), salt: saltSchema }),
  z.object({
    cell: cellSchema,
    result: z.literal('sunk'),
    salt: saltSchema,
    ship: shipOpening.extend({ index: shipIndexSchema }),
  }),
]);
