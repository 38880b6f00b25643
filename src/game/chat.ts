import { fail, succeed, type Result } from './result';
import { cleanText, foldTyped } from './text';

/** In code points. */
export const MAX_CHAT_LENGTH = 500;

/** A typed line as it is sent. One that is too long is refused, since cutting it would lose words. */
export function checkChat(typed: string): Result<string> {
  const line = cleanText(typed, Infinity);
  if (foldTyped(line) === '') return fail('chat.empty');
  const excess = Array.from(line).length - MAX_CHAT_LENGTH;
  return excess > 0 ? fail('chat.too-long', { limit: MAX_CHAT_LENGTH, excess }) : succeed(line);
}

/** Whatever a peer sent, as a line that is safe to show, or nothing if it says nothing. */
export function heardChat(sent: string): string | undefined {
  const line = checkChat(cleanText(sent, MAX_CHAT_LENGTH));
  return line.ok ? line.value : undefined;
}
