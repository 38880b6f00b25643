import { expect, test } from 'vitest';
import { fc } from '../../test/support/arbitraries';
import { MAX_NAME_LENGTH, cleanName, distinctName } from './text';

test.each([
  ['  Ada \n Lovelace ', 'Ada Lovelace'],
  ['\u001b[31mAda', '[31mAda'],
  ['Ada\u202egpj.exe', 'Adagpj.exe'],
  ['<b>Ada</b>', '<b>Ada</b>'],
  ['👩‍👩‍👧 Åsa 李', '👩‍👩‍👧 Åsa 李'],
  ['🚢'.repeat(30), '🚢'.repeat(24)],
  ['\u200b\u3164', 'Guest'],
  ['', 'Guest'],
])('the name %j is shown as %j', (given, shown) => {
  expect(cleanName(given, 'Guest')).toBe(shown);
});

test('a clean name is short, free of controls, and stays as it is', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 60, size: 'max' }), (text) => {
      const name = cleanName(text, 'Guest');
      expect(Array.from(name).length).toBeLessThanOrEqual(MAX_NAME_LENGTH);
      expect(name).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
      expect(cleanName(name, 'Guest')).toBe(name);
    }),
  );
});

test.each([
  ['Bo', ['Ada'], 'Bo'],
  ['ada', ['Ada'], 'ada 2'],
  ['A\u200bda', ['Ada', 'Ada 2'], 'A\u200bda 3'],
  ['x'.repeat(24), ['x'.repeat(24)], `${'x'.repeat(22)} 2`],
])('%j among %j becomes %j', (name, taken, shown) => {
  expect(distinctName(name, taken)).toBe(shown);
});
