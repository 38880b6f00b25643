import fc from 'fast-check';
import { expect, it } from 'vitest';
import { english } from '../../test/support/english';
import { checkChat, heardChat } from './chat';

it.each([
  ['Good shot!', 'Good shot!'],
  ['  two\r\nlines\t', 'two lines'],
  ['مرحبا 你好 नमस्ते', 'مرحبا 你好 नमस्ते'],
  ['👨‍👩‍👧 🏴‍☠️ 🇳🇴', '👨‍👩‍👧 🏴‍☠️ 🇳🇴'],
  ['<b>bold</b> &amp;', '<b>bold</b> &amp;'],
  ['\u001b[31mred\u202Etxt', '[31mredtxt'],
  ['🚢'.repeat(500), '🚢'.repeat(500)],
])('sends %j as one plain line', (typed, value) => {
  expect(checkChat(typed)).toEqual({ ok: true, value });
});

it.each(['', ' \n ', '\u200B\u202E', '\u3164'])('finds nothing to send in %j', (typed) => {
  expect(checkChat(typed)).toMatchObject({ code: 'chat.empty' });
  expect(heardChat(typed)).toBeUndefined();
});

it('refuses to send a line that is too long, and cuts one that arrives', () => {
  const long = '🚢'.repeat(503);
  expect(english(checkChat(long))).toBe(
    'A message can have 500 characters. This one has 3 too many.',
  );
  expect(heardChat(long)).toBe('🚢'.repeat(500));
});

it('hears exactly what an honest app sent', () => {
  const hearsTheSame = (typed) => {
    const sent = checkChat(typed);
    if (sent.ok) expect(heardChat(sent.value)).toBe(sent.value);
  };
  fc.assert(fc.property(fc.string({ unit: 'binary', size: 'medium' }), hearsTheSame), { seed: 5 });
});
