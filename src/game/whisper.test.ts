import { expect, test } from 'vitest';
import { fc } from '../../test/support/arbitraries';
import { addressLine, addressable } from './whisper';

const RIVALS = ['Ada', 'Bosun Bo', '@home', '海'].map((name) => ({ name }));

function read(line: string) {
  const result = addressLine(line, RIVALS);
  return result.ok
    ? [result.value.to?.name, result.value.text]
    : result.code.replace('whisper.', '');
}

test.each([
  ['hello', undefined, 'hello'],
  ['mail ada@example.org: now', undefined, 'mail ada@example.org: now'],
  [':@Ada: hi', undefined, ':@Ada: hi'],
  ['@Ada: hi', 'Ada', 'hi'],
  ['@ada:hi', 'Ada', 'hi'],
  ['  @ ADA :  at 10:30 @ the pier', 'Ada', 'at 10:30 @ the pier'],
  ['@bosun bo: :)', 'Bosun Bo', ':)'],
  ['@@home: 👋', '@home', '👋'],
  ['＠海：你好', '海', '你好'],
  ['\u200b@Ada: hi', 'Ada', 'hi'],
])('%j goes to %s', (line, to, text) => {
  expect(read(line)).toEqual([to, text]);
});

test.each([
  ['@', 'no-name'],
  ['@ : hi', 'no-name'],
  ['@Ada', 'no-colon'],
  ['@Ada hi', 'no-colon'],
  ['@Ada:', 'no-text'],
  ['@Ada: \u200b', 'no-text'],
  ['@Eve: hi', 'no-such-player'],
  ['@Ada see you at 10:30', 'no-such-player'],
])('%j is refused: %s', (line, code) => {
  expect(read(line)).toBe(code);
});

test('no line that starts with @ goes to everyone, and every other line does, unchanged', () => {
  const piece = fc.constantFrom('@', ':', ' ', 'Ada', 'x', '：', '👋');
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const line = pieces.join('');
      const result = addressLine(line, RIVALS);
      if (line.trimStart().startsWith('@')) expect(!result.ok || !!result.value.to).toBe(true);
      else expect(result.value).toEqual({ text: line });
    }),
  );
});

test('any name can be written to, once it is addressable', () => {
  const rival = { name: addressable('a:b：c') };
  expect(addressLine(`@${rival.name}: hi`, [rival]).value).toEqual({ to: rival, text: 'hi' });
});
