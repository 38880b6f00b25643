type Parts = Readonly<Record<string, unknown>>;

const hasParts = (value: unknown): value is Parts => typeof value === 'object' && value !== null;

/**
 * Equal to `after`, but made of each part of `before` that has not changed. A View arrives as a
 * fresh copy, in which a memoised component would otherwise take everything for new.
 */
export function keepUnchanged<Json>(before: unknown, after: Json): Json {
  if (!hasParts(before) || !hasParts(after)) return after;
  if (Array.isArray(before) !== Array.isArray(after)) return after;
  const parts = Object.entries(after).map(
    ([key, part]) => [key, keepUnchanged(before[key], part)] as const,
  );
  const isSame =
    parts.length === Object.keys(before).length &&
    parts.every(([key, part]) => key in before && part === before[key]);
  if (isSame) return before as Json;
  return (Array.isArray(after) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as Json;
}
