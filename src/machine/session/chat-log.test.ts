import { expect, it } from 'vitest';
import { LINES_PER_MATCH, EMPTY_CHAT, hasQuota, resetQuota, withLine } from './chat-log';

const line = (by) => ({ by, text: 'ahoy', match: 1, shots: 0 });

it('takes only so many lines from one player in a match, and shows the latest', () => {
  let talk = EMPTY_CHAT;
  for (let said = 0; said < LINES_PER_MATCH; said++) talk = withLine(talk, line('opponent'));
  expect(talk.lines.map(({ id }) => id)).toEqual(Array.from({ length: 200 }, (_, i) => 801 + i));
  expect([hasQuota(talk, 'opponent'), hasQuota(talk, 'me')]).toEqual([false, true]);
  expect(withLine(talk, line('me')).lines.at(-1).id).toBe(1001);
  expect(hasQuota(resetQuota(talk), 'opponent')).toBe(true);
  expect(withLine(resetQuota(talk), line('opponent')).lines.at(-1).id).toBe(1001);
});
