import { expect, it } from 'vitest';
import { fail, succeed } from '../../../game/result';
import { decodeText } from './decode-text';

const TEXT = '{\n"name": "Zoë ⚓"\n}';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16LE', utf16(TEXT)],
  ['UTF-16LE with a mark', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16BE', utf16(TEXT).swap16()],
  ['UTF-16BE with a mark', utf16(`\uFEFF${TEXT}`).swap16()],
  ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['bare CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
])('decodes %s', (_name, bytes) => {
  expect(decodeText(bytes)).toEqual(succeed(TEXT));
});

it('decodes an empty file', () => {
  expect(decodeText(new Uint8Array())).toEqual(succeed(''));
});

it('refuses Windows-1252, and guesses at no letter', () => {
  expect(decodeText(Buffer.from('"Zoë"', 'latin1'))).toEqual(fail('disk.not-utf8'));
});

it('leaves out a last character that is cut in half', () => {
  expect(decodeText(Buffer.from('Zoë').subarray(0, -1))).toEqual(succeed('Zo'));
});
