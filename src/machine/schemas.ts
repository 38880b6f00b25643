import { z } from 'zod';
import { CELL_COUNT } from '../game/cell';

export const cellSchema = z
  .int()
  .min(0)
  .max(CELL_COUNT - 1);

export const orientationSchema = z.enum(['h', 'v']);
