import { fail, succeed, type Result } from '../../../game/result';

/** Without a byte order mark, UTF-16 shows in the zero half of a first, ASCII character. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  if (first !== 0 && second === 0) return 'utf-16le';
  if (first === 0 && second !== 0) return 'utf-16be';
  return 'utf-8';
}

/** `stream` leaves out half a last character, so that a file which is cut short is told as that. */
function decode(bytes: Uint8Array, fatal: boolean): string {
  const decoder = new TextDecoder(encodingOf(bytes), { fatal });
  return decoder.decode(bytes, { stream: true }).replace(/\r\n?/g, '\n');
}

/** Reads UTF-8 or UTF-16, with any mark and any line ending. No other encoding is guessed at. */
export function decodeText(bytes: Uint8Array): Result<string> {
  try {
    return succeed(decode(bytes, true));
  } catch {
    return fail('disk.not-utf8');
  }
}

/** For a journal, where a crash may leave any bytes at the end, and each line has its own check. */
export const decodeCheckedText = (bytes: Uint8Array): string => decode(bytes, false);
