import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Seating } from '../../../machine/protocol/journal';
import { decodeCheckedText } from '../files/decode-text';
import { parseJournal } from './format';

function seatingIn(file: string): Seating[] {
  try {
    const parsed = parseJournal(decodeCheckedText(readFileSync(file)));
    const seats = parsed.ok ? parsed.value.entries.filter((entry) => entry.type === 'seat') : [];
    return seats.slice(-1).map(({ seating }) => seating);
  } catch {
    return [];
  }
}

/**
 * Who sits in each of a profile's saved games. It changes nothing, so it needs no lock. What cannot
 * be read is left out, for whoever opens the profile to report.
 */
export function peekAtSeatings(directory: string): Seating[] {
  const folder = join(directory, 'series');
  try {
    const names = readdirSync(folder).filter((name) => /^[\w-]+\.journal$/.test(name));
    return names.flatMap((name) => seatingIn(join(folder, name)));
  } catch {
    return [];
  }
}
