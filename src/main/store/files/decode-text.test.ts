import { expect, it } from 'vitest';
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
  expect(decodeText(bytes)).toBe(TEXT);
});

it('decodes an empty file', () => {
  expect(decodeText(new Uint8Array())).toBe('');
});
