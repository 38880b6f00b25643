import { existsSync } from 'node:fs';
import { renameFile } from './rename-and-remove';

/** Moves a file that was not understood out of the way, never over another, and gives its path. */
export function quarantine(file: string, label: string): string {
  for (let number = 1; ; number++) {
    const aside = `${file}.${label}-${String(number)}`;
    if (existsSync(aside)) continue;
    renameFile(file, aside);
    return aside;
  }
}
