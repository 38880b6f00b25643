import type { z } from 'zod';

/** A browser's `localStorage`, which every tab of one origin shares. */
export interface KeyValueStorage {
  get(key: string): string | undefined;
  /** False if the storage is full or refused. */
  set(key: string, value: string): boolean;
  remove(key: string): void;
  keys(): string[];
}

/** Nothing, for a value that is missing or is not what the schema describes. */
export function readJson<Value>(
  storage: KeyValueStorage,
  key: string,
  schema: z.ZodType<Value>,
): Value | undefined {
  try {
    return schema.parse(JSON.parse(storage.get(key) ?? ''));
  } catch {
    return undefined;
  }
}
