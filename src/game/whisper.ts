import { fail, succeed, type Result } from './result';
import { foldTyped, lookOf } from './text';

type Symbol = '@' | ':' | 'space' | 'other';
type Verdict = 'everyone' | 'whisper' | 'no-name' | 'no-colon' | 'no-text';
type State = 'Start' | 'At' | 'Name' | 'Colon';

/** Reads a line one character at a time, until a verdict. The manual draws this table. */
// prettier-ignore
export const WHISPER_TABLE: Record<State, Record<Symbol, State | Verdict> & { end: Verdict }> = {
  Start: { '@': 'At',      ':': 'everyone', space: 'Start', other: 'everyone', end: 'everyone' },
  At:    { '@': 'Name',    ':': 'no-name',  space: 'At',    other: 'Name',     end: 'no-name' },
  Name:  { '@': 'Name',    ':': 'Colon',    space: 'Name',  other: 'Name',     end: 'no-colon' },
  Colon: { '@': 'whisper', ':': 'whisper',  space: 'Colon', other: 'whisper',  end: 'no-text' },
};

/** A wide ＠ counts as @, and an invisible mark as a space, so that neither makes a line public. */
function symbolOf(character: string): Symbol {
  const folded = foldTyped(character);
  if (folded === '@' || folded === ':') return folded;
  return folded === '' ? 'space' : 'other';
}

const isState = (step: State | Verdict): step is State => step in WHISPER_TABLE;

function run(line: string): { verdict: Verdict; name: string; rest: string } {
  let [state, name, read]: [State, string, number] = ['Start', '', 0];
  for (const character of line) {
    const next: State | Verdict = WHISPER_TABLE[state][symbolOf(character)];
    if (!isState(next)) return { verdict: next, name, rest: line.slice(read) };
    if (next === 'Name') name += character;
    state = next;
    read += character.length;
  }
  return { verdict: WHISPER_TABLE[state].end, name, rest: '' };
}

/** Whom a line of chat is for. One that starts with @ is never for everyone. */
export function addressLine<Rival extends { readonly name: string }>(
  line: string,
  rivals: readonly Rival[],
): Result<{ readonly to?: Rival; readonly text: string }> {
  const { verdict, name, rest } = run(line);
  if (verdict === 'everyone') return succeed({ text: line });
  if (verdict !== 'whisper') return fail(`whisper.${verdict}`);
  const to = rivals.find((rival) => lookOf(rival.name) === lookOf(name));
  if (to) return succeed({ to, text: rest });
  return fail('whisper.no-such-player', { name: name.trim() });
}

/** A name that a line can be addressed to: a colon would end it early. */
export function addressable(name: string): string {
  return Array.from(name, (character) => (symbolOf(character) === ':' ? ' ' : character)).join('');
}
