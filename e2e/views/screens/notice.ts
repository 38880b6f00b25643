import type { Sentence } from '../../../src/game/sentence';
import type { Notice } from '../../../src/machine/api/view';

let lastId = 0;

/** The part of a View that holds a notice. Each is a new one, as if from a new Intent. */
export function noticeOf(text: Sentence, about?: Notice['about']): { notice: Notice } {
  return { notice: { id: ++lastId, text, about } };
}
