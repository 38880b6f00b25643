import { readFileSync, statSync } from 'node:fs';
import { inEnglish } from '../../../../locales/english';
import { parseFleet, type Fleet } from '../../../game/fleet';
import { succeed } from '../../../game/result';
import type { Rules } from '../../../game/rules';
import { cleanText, foldTyped } from '../../../game/text';
import { cannot, type CommandResult } from '../../flags/errors';
import { describeFsError, errorCode } from '../../system/errors';
import { decodeText } from '../../store/files/decode-text';

/** Over a million classic fleets, even as UTF-16. */
const MAX_BYTES = 50_000_000;

function parseFleets(rules: Rules, text: string): CommandResult<Fleet[]> {
  const fleets: Fleet[] = [];
  for (const [index, typed] of text.split('\n').entries()) {
    const line = foldTyped(typed.replace(/#.*/, ''));
    // A spreadsheet saves an empty row as its separators.
    if (/^[\s,;"]*$/.test(line)) continue;
    const fleet = parseFleet(rules, line);
    if (!fleet.ok) return cannot(`line ${String(index + 1)}: ${cleanText(inEnglish(fleet), 200)}`);
    fleets.push(fleet.value);
  }
  return fleets.length > 0 ? succeed(fleets) : cannot('it holds no fleet.');
}

/** One fleet a line. Blank lines, and anything after a #, are skipped. */
export function readFleets(file: string, rules: Rules): CommandResult<Fleet[]> {
  const refuse = (cause: string) => cannot(`${file} cannot be used: ${cause}`);
  try {
    if (statSync(file).size > MAX_BYTES) return refuse('it is too large, at over 50 MB.');
    const fleets = parseFleets(rules, decodeText(readFileSync(file)));
    return fleets.ok ? fleets : refuse(fleets.message);
  } catch (error) {
    return refuse(
      errorCode(error) === 'ENOENT'
        ? 'there is no such file.'
        : `${inEnglish(describeFsError(error))}.`,
    );
  }
}
