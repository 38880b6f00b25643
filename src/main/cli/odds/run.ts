import { inEnglish } from '../../../../locales/english';
import { CELLS, ROW_LETTERS, SIZE, formatCell, parseCell } from '../../../game/cell';
import { parseFleet, type Fleet } from '../../../game/fleet';
import { oddsOf, type Odds } from '../../../game/odds/odds';
import { RULES, type RulesName } from '../../../game/rules';
import { foldTyped } from '../../../game/text';
import { answerShot, marksOf, type Shot } from '../../../game/shots';
import { UsageError } from '../../flags/errors';

export interface OddsOptions {
  readonly fleet: string;
  readonly shots: string;
  readonly rules: RulesName;
  readonly json?: true;
}

/** A letter and a number either way round, with or without a gap; or else a word to complain of. */
const SHOT = /\p{L}+[ ,-]?\d+|\d+[ ,-]?\p{L}+|[\p{L}\d]+/gu;

function fire(fleet: Fleet, typed: string): Shot[] {
  const shots: Shot[] = [];
  for (const word of foldTyped(typed).match(SHOT) ?? []) {
    const cell = parseCell(word);
    if (!cell.ok) throw new UsageError(`--shots has "${word}". ${inEnglish(cell)}`);
    if (shots.some((shot) => shot.cell === cell.value)) {
      throw new UsageError(`--shots has ${formatCell(cell.value)} twice.`);
    }
    shots.push(answerShot(fleet, shots, cell.value));
  }
  return shots;
}

function describe({ exact, layouts, cells }: Odds, shots: readonly Shot[]): string {
  const marks = marksOf(shots);
  const percent = (cell: number): string => ((cells[cell] ?? 0) * 100).toFixed(1);
  const texts = marks.map((mark, cell) => (mark === 'unexplored' ? percent(cell) : mark));
  const line = (label: string, row: readonly string[]): string =>
    label + row.map((text) => text.padStart(6)).join('');

  const open = CELLS.filter((cell) => marks[cell] === 'unexplored');
  const most = Math.max(0, ...open.map((cell) => cells[cell] ?? 0));
  const likeliest = open.filter((cell) => cells[cell] === most).map(formatCell);
  const figure = layouts.toLocaleString('en', exact ? {} : { maximumSignificantDigits: 2 });
  const count = `${figure} ${layouts === 1 ? 'layout' : 'layouts'}`;
  return [
    exact
      ? `Exact odds in percent, over ${count}`
      : `Estimated odds in percent, over about ${count}`,
    line(
      ' ',
      CELLS.slice(0, SIZE).map((column) => String(column + 1)),
    ),
    ...Array.from(ROW_LETTERS, (letter, row) =>
      line(letter, texts.slice(row * SIZE, (row + 1) * SIZE)),
    ),
    most > 0 ? `Likeliest: ${likeliest.join(', ')}` : 'The whole fleet is sunk.',
  ].join('\n');
}

export function runOdds(options: OddsOptions): void {
  const rules = RULES[options.rules];
  const fleet = parseFleet(rules, options.fleet);
  if (!fleet.ok) throw new UsageError(`--fleet cannot be used. ${inEnglish(fleet)}`);
  const shots = fire(fleet.value, options.shots);
  const odds = oddsOf({ rules, shots });
  const { exact, layouts, cells } = odds;
  const json = { rules: rules.name, exact, layouts, cells };
  console.log(options.json ? JSON.stringify(json) : describe(odds, shots));
}
