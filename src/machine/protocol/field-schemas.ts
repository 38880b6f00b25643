import { z } from 'zod';
import { CELL_COUNT } from '../../game/cell';

export const cellSchema = z
  .int()
  .min(0)
  .max(CELL_COUNT - 1);

export const shipIndexSchema = z.int().min(0).max(15);

export const placementSchema = z.object({ cell: cellSchema, orientation: z.enum(['h', 'v']) });

export function hexSchema(bytes: number): z.ZodString {
  return z.string().regex(new RegExp(`^[0-9a-f]{${String(bytes * 2)}}$`));
}

/** An event with a type and nothing else. */
export function typeOnly<Type extends string>(
  type: Type,
): z.ZodObject<{ type: z.ZodLiteral<Type> }> {
  return z.object({ type: z.literal(type) });
}
