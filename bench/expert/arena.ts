import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatFleet, type Fleet } from '../../src/game/fleet';
import { CLI } from '../workbench';

export interface Figures {
  readonly mean: number;
  readonly stderr: number;
  readonly gamesPerSecond: number;
  /** With `--learn`. */
  readonly shots: number[];
}

/** Has the built `battleship arena` play the expert against fleets, with a new seed each time. */
export function arenaIn(folder: string): (fleets: readonly Fleet[], learn?: '--learn') => Figures {
  const file = join(folder, 'fleets.txt');
  let seed = 0;
  return (fleets, learn) => {
    writeFileSync(file, fleets.map(formatFleet).join('\n'));
    const flags = ['--level', 'expert', '--fleets', file, '--seed', String(++seed), '--json'];
    const output = execFileSync(process.execPath, [
      CLI,
      'arena',
      ...flags,
      ...(learn ? [learn] : []),
    ]);
    return JSON.parse(output.toString()) as Figures;
  };
}
