import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fc } from '../../../../test/support/arbitraries';
import { entrySchema } from '../../../machine/protocol/journal';
import { restoreJournal } from '../../../machine/app/saved-games';
import { JOURNAL_HEADER, formatEntry, parseJournal } from './format';

const TEXT = readFileSync('test/fixtures/journal-1/guest.journal', 'utf8');
const LINES = TEXT.trimEnd().split('\n');
const { entries } = parseJournal(TEXT).value;

/** A journal with good checks, whatever it holds. */
function written(events: readonly unknown[]) {
  let [text, checksum] = [JOURNAL_HEADER, ''];
  for (const event of events) {
    const formatted = formatEntry(checksum, event as never);
    [text, checksum] = [text + formatted.line, formatted.checksum];
  }
  return text;
}

test('a journal cut anywhere gives exactly the entries that were whole', () => {
  fc.assert(
    fc.property(fc.nat(TEXT.length), fc.constantFrom('', '\0\0\0\0'), (length, padding) => {
      const whole = Math.max(0, TEXT.slice(0, length + 1).split('\n').length - 2);
      const parsed = parseJournal(TEXT.slice(0, length) + padding).value;
      expect(parsed.entries).toHaveLength(whole);
      expect(TEXT.startsWith(parsed.validText)).toBe(true);
    }),
  );
});

test('any changed character before the last entry is damage', () => {
  const lastStart = TEXT.length - LINES.at(-1).length - 1;
  fc.assert(
    fc.property(fc.nat(lastStart - 1), fc.constantFrom('0', 'x', '"', '\n', '\0'), (at, char) => {
      fc.pre(TEXT[at] !== char && !(TEXT[at] === '\n' && char === '\0'));
      expect(parseJournal(TEXT.slice(0, at) + char + TEXT.slice(at + 1)).ok).toBe(false);
    }),
  );
});

function seated(change: object) {
  const { name, nonce } = entries[0].seating;
  return { type: 'seat', at: 0, seating: { seat: 'host', name, nonce, rules: 'salvo', ...change } };
}

test('a known rule set and level are read', () => {
  expect(parseJournal(written([seated({ computer: { level: 'easy', seed: '' } })])).ok).toBe(true);
});

test.each([
  ['a lost line', LINES.toSpliced(9, 1).join('\n'), 'damaged'],
  ['a doubled line', LINES.toSpliced(9, 0, LINES[9]).join('\n'), 'damaged'],
  ['two last lines run together', `${LINES.slice(0, -1).join('\n')}x${LINES.at(-1)}`, 'damaged'],
  ['another kind of file', '{"format":"battleship-record"}', 'damaged'],
  ['an entry of no known kind', written([{ type: 'surprise' }]), 'newer'],
  ['an unknown rule set', written([seated({ rules: 'hexagon' })]), 'newer'],
  ['an unknown level', written([seated({ computer: { level: 'master', seed: '' } })]), 'newer'],
  ['a later version', TEXT.replace('journal 1', 'journal 3'), 'newer'],
])('%s is not read', (_, text, code) => {
  expect(parseJournal(text)).toMatchObject({ ok: false, code });
});

describe('fuzzing', () => {
  test('no text makes the parser throw, or find an entry', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), fc.boolean(), (junk, headed) => {
        const parsed = parseJournal(headed ? JOURNAL_HEADER + junk : junk);
        expect(parsed.ok ? parsed.value.entries : []).toEqual([]);
      }),
      { numRuns: 2000 },
    );
  });

  test('well-checked entries with any field changed are refused or replay, and never throw', () => {
    const start = entries.slice(0, 24);
    const mutate = (value: unknown, path: number[], to: unknown): unknown => {
      if (path.length === 0 || typeof value !== 'object' || !value) return to;
      const keys = Object.keys(value);
      const key = keys[path[0] % keys.length];
      const copy = Array.isArray(value) ? [...value] : { ...value };
      return Object.assign(copy, { [key]: mutate(value[key], path.slice(1), to) });
    };
    const path = fc.array(fc.nat(200), { minLength: 2, maxLength: 6 });
    const value = fc.oneof(fc.jsonValue(), fc.nat(120), fc.constantFrom(...start));
    fc.assert(
      fc.property(path, value, (where, to) => {
        const changed = mutate(start, where, to) as unknown[];
        const parsed = parseJournal(written(changed));
        expect(parsed.ok).toBe(changed.every((entry) => entrySchema.safeParse(entry).success));
        expect(() => parsed.ok && restoreJournal(parsed.value.entries)).not.toThrow();
      }),
      { numRuns: 500 },
    );
  });
});
