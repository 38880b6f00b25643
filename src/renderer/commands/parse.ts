import { commandForms } from '../../../locales/en/command-forms';
import { ROW_LETTERS, SIZE, latinCapital, parseCell, type Cell } from '../../game/cell';
import { fail, succeed, type Result } from '../../game/result';
import { foldTyped } from '../../game/text';
import { t } from '../text/language';

export interface Line {
  readonly axis: 'row' | 'column';
  /** Counted from 0. */
  readonly index: number;
}

export type Command =
  | { readonly kind: 'line'; readonly board: 'own' | 'enemy'; readonly line: Line }
  | { readonly kind: 'last'; readonly count: number }
  | { readonly kind: 'fleet' | 'help' };

export type TypedInput = Command | { readonly kind: 'fire'; readonly cell: Cell };

const LATEST_SHOTS = 4;

function parseLine(mine: boolean, axis: Line['axis'], which: string): Result<TypedInput> {
  const index =
    axis === 'row' ? Array.from(ROW_LETTERS).indexOf(latinCapital(which)) : Number(which) - 1;
  if (Number.isInteger(index) && index >= 0 && index < SIZE) {
    return succeed({ kind: 'line', board: mine ? 'own' : 'enemy', line: { axis, index } });
  }
  return fail(axis === 'row' ? 'command.bad-row' : 'command.bad-column');
}

function parseLast(count: string): Result<TypedInput> {
  if (count === '') return succeed({ kind: 'last', count: LATEST_SHOTS });
  return /^0*[1-9]\d*$/.test(count)
    ? succeed({ kind: 'last', count: Number(count) })
    : fail('command.bad-count');
}

type Form = keyof typeof commandForms;

/** Without what people vary as they type: case, accents, spaces and punctuation. */
const packed = (text: string): string =>
  foldTyped(text)
    .toUpperCase()
    .normalize('NFD')
    .replace(/[^\p{L}\d_-]/gu, '');

/** What stands for the `_`, if the text is in one of a command's forms and that fits `hole`. */
function matchForm(form: Form, typed: string, hole = /^$/): string | undefined {
  for (const pattern of `${t(form)}|${commandForms[form]}`.split('|')) {
    const [before = '', after = ''] = packed(pattern).split('_');
    const rest = typed.slice(before.length, typed.length - after.length);
    if (before + rest + after === typed && hole.test(rest)) return rest;
  }
  return undefined;
}

const LINE_FORMS = [
  { form: 'forms.row', mine: false, axis: 'row' },
  { form: 'forms.column', mine: false, axis: 'column' },
  { form: 'forms.my-row', mine: true, axis: 'row' },
  { form: 'forms.my-column', mine: true, axis: 'column' },
] as const;

/**
 * Reads a cell or a command, in the player's language or in English. A cell's only letter is a
 * row's, and no command's is, so neither can be taken for the other.
 */
export function parseTypedInput(text: string): Result<TypedInput> {
  const cell = parseCell(text);
  if (cell.ok) return succeed({ kind: 'fire', cell: cell.value });

  const [folded, typed] = [foldTyped(text), packed(text)];
  if (matchForm('forms.help', typed) === '' || /^[?؟]$/.test(folded)) {
    return succeed({ kind: 'help' });
  }
  if (matchForm('forms.fleet', typed) === '') return succeed({ kind: 'fleet' });

  for (const { form, mine, axis } of LINE_FORMS) {
    const which = matchForm(form, typed, /^(\p{L}?|-?\d+)$/u);
    if (which !== undefined) return parseLine(mine, axis, which);
  }

  const count = matchForm('forms.last', typed, /^-?\d*$/);
  if (count !== undefined) return parseLast(count);

  return /\p{L}{2}/u.test(folded) ? fail('command.unknown') : cell;
}
