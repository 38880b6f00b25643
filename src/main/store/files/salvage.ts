import { z } from 'zod';

/** Where a value breaks its schema, in the shape of the value. */
interface Faults {
  readonly errors: readonly string[];
  readonly items?: readonly (Faults | undefined)[];
  readonly properties?: Partial<Record<string, Faults>>;
}

/** Undefined for a value that is wrong itself, or lacks a field that it cannot do without. */
function prune(value: unknown, faults: Faults | undefined): unknown {
  if (!faults) return value;
  if (faults.errors.length > 0 || typeof value !== 'object' || value === null) return undefined;
  const { items = [], properties = {} } = faults;
  if (Array.isArray(value)) {
    return value.map((item, i) => prune(item, items[i])).filter((item) => item !== undefined);
  }
  const faulty = new Map(Object.entries(properties));
  if ([...faulty.keys()].some((key) => !(key in value))) return undefined;
  const fields = Object.entries(value).map(([key, field]) => [key, prune(field, faulty.get(key))]);
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
}

/**
 * Parses an object without the fields and list items, at any depth, that break the schema, and
 * names those. The schema must accept an empty object.
 */
export function salvage<Value>(
  schema: z.ZodType<Value>,
  stored: object,
): { value: Value; dropped: string[] } {
  const parsed = schema.safeParse(stored);
  if (parsed.success) return { value: parsed.data, dropped: [] };
  const rest = prune(stored, z.treeifyError<unknown>(parsed.error));
  const dropped = parsed.error.issues.map(({ path }) => z.core.toDotPath(path));
  return { value: rest ? salvage(schema, rest).value : schema.parse({}), dropped };
}
