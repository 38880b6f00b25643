import { timingSafeEqual } from 'node:crypto';

/** Takes as long for a near miss as for a wild guess. Only the length is given away. */
export function constantTimeEqual(
  given: string | Uint8Array,
  wanted: string | Uint8Array,
): boolean {
  const [ours, theirs] = [Buffer.from(wanted), Buffer.from(given)];
  return ours.length === theirs.length && timingSafeEqual(ours, theirs);
}
