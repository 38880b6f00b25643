import { readFileSync, statSync } from 'node:fs';
import { parseFleet, type Fleet } from '../../../game/fleet';
import { fail, succeed, type Result } from '../../../game/result';
import type { Rules } from '../../../game/rules';
import { cleanText, foldTyped } from '../../../game/text';
import { describeFsError, errorCode } from '../../system/errors';
import { decodeText } from '../../store/files/decode-text';

/** Over a million classic fleets, even as UTF-16. */
const MAX_BYTES = 50_000_000;

function parseFleets(rules: Rules, text: string): Result<Fleet[]> {
  const fleets: Fleet[] = [];
  for (const [index, typed] of text.split('\n').entries()) {
    const line = foldTyped(typed.replace(/#.*/, ''));
    // A spreadsheet saves an empty row as its separators.
    if (/^[\s,;"]*$/.test(line)) continue;
    const fleet = parseFleet(rules, line);
    if (!fleet.ok)
      return fail('line', `line ${String(index + 1)}: ${cleanText(fleet.message, 200)}`);
    fleets.push(fleet.value);
  }
  return fleets.length > 0 ? succeed(fleets) : fail('empty', 'it holds no fleet.');
}

/** One fleet a line. Blank lines, and anything after a #, are skipped. */
export function readFleets(file: string, rules: Rules): Result<Fleet[]> {
  const refuse = (cause: string): Result<never> => fail('file', `${file} cannot be used: ${cause}`);
  try {
    if (statSync(file).size > MAX_BYTES) return refuse('it is too large, at over 50 MB.');
    const fleets = parseFleets(rules, decodeText(readFileSync(file)));
    return fleets.ok ? fleets : refuse(fleets.message);
  } catch (error) {
    return refuse(
      errorCode(error) === 'ENOENT' ? 'there is no such file.' : `${describeFsError(error)}.`,
    );
  }
}
