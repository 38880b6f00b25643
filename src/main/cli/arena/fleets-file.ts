import { readFileSync, statSync } from 'node:fs';
import { inEnglish } from '../../../../locales/english';
import { parseFleet, type Fleet } from '../../../game/fleet';
import { succeed, type Failure } from '../../../game/result';
import type { Rules } from '../../../game/rules';
import { cleanText, foldTyped } from '../../../game/text';
import { cannot, type CommandResult } from '../../flags/errors';
import { describeFsError, errorCode } from '../../system/errors';
import { decodeText } from '../../store/files/decode-text';

/** Over a million classic fleets, even as UTF-16. */
const MAX_BYTES = 50_000_000;

/** As in `1.`, `2)` or a spreadsheet's first column. */
const LINE_NUMBER = /^["(]?\d+(?:[.):]*(?=[\s,;"])|[.):]+(?=\p{L}\d))/u;
/** A lone letter beside a number. Even a mistyped ship's place has that, and a heading has not. */
const LIKE_A_PLACE = /(?<!\p{L})\p{L}[-.: ]?\d|\d[-.:]?\p{L}[hv]?(?!\p{L})/iu;

function describeFault(line: string, fault: Failure): string {
  const word = line.split(/[\s,;"']+/).find((w) => /\p{L}{3}/u.test(w) && !LIKE_A_PLACE.test(w));
  return word === undefined
    ? inEnglish(fault)
    : `"${cleanText(word, 40)}" is not a ship's place, such as B7h. Put a # before a heading or a note.`;
}

function parseFleets(rules: Rules, text: string): CommandResult<Fleet[]> {
  const fleets: Fleet[] = [];
  for (const [index, typed] of text.split('\n').entries()) {
    const line = foldTyped(typed.replace(/#.*/, '')).replace(LINE_NUMBER, '');
    // A spreadsheet saves an empty row as its separators.
    if (/^[\s,;"]*$/.test(line)) continue;
    const fleet = parseFleet(rules, line);
    if (fleet.ok) fleets.push(fleet.value);
    else if (fleets.length > 0 || LIKE_A_PLACE.test(line)) {
      return cannot(`line ${String(index + 1)}: ${cleanText(describeFault(line, fleet), 200)}`);
    }
  }
  return fleets.length > 0
    ? succeed(fleets)
    : cannot('it holds no fleet. Write one on each line, as in A1h C3v J6h E9v G1h.');
}

/** One fleet a line. Headings above them, line numbers, blank lines and # comments are skipped. */
export function readFleets(file: string, rules: Rules): CommandResult<Fleet[]> {
  const refuse = (cause: string) => cannot(`${file} cannot be used: ${cause}`);
  try {
    if (statSync(file).size > MAX_BYTES) return refuse('it is too large, at over 50 MB.');
    const text = decodeText(readFileSync(file));
    if (!text.ok) return refuse(`${inEnglish(text)}.`);
    const fleets = parseFleets(rules, text.value);
    return fleets.ok ? fleets : refuse(fleets.message);
  } catch (error) {
    return refuse(
      errorCode(error) === 'ENOENT'
        ? 'there is no such file.'
        : `${inEnglish(describeFsError(error))}.`,
    );
  }
}
