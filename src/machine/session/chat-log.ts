import type { ChatLine, ChatView } from '../api/view';

/** A View is sent whole, so it holds only the latest lines. So does a checkpoint. */
const LINES_KEPT = 200;

/** What one player may say in one match. It bounds what an opponent can write to our disk. */
export const LINES_PER_MATCH = 1000;

export interface ChatLog<Line = ChatLine> {
  readonly lines: readonly Line[];
  /** How many lines each side has said in the current match. */
  readonly said: Readonly<Record<ChatLine['by'], number>>;
}

export const EMPTY_CHAT: ChatLog<never> = { lines: [], said: { me: 0, opponent: 0 } };

type Numbered<Line> = ChatLog<Line & Pick<ChatLine, 'id'>>;

export function appendWithoutQuota<Line extends Omit<ChatLine, 'id'>>(
  { lines, said }: Numbered<Line>,
  line: Line,
): Numbered<Line> {
  const id = (lines.at(-1)?.id ?? 0) + 1;
  return { lines: [...lines.slice(1 - LINES_KEPT), { id, ...line }], said };
}

export const hasQuota = ({ said }: ChatLog<unknown>, by: ChatLine['by']): boolean =>
  said[by] < LINES_PER_MATCH;

export function withLine<Line extends Omit<ChatLine, 'id'>>(
  { lines, said }: Numbered<Line>,
  line: Line,
): Numbered<Line> {
  return appendWithoutQuota({ lines, said: { ...said, [line.by]: said[line.by] + 1 } }, line);
}

export function resetQuota<Line>({ lines }: ChatLog<Line>): ChatLog<Line> {
  return { ...EMPTY_CHAT, lines };
}

/** Muted lines never reach the window. They are back once the player unmutes. */
export function muted<Line extends ChatLine>(chat: ChatView<Line>): ChatView<Line> {
  const lines = chat.lines.filter(({ by }) => by === 'me');
  return { ...chat, lines, hidden: chat.lines.length - lines.length };
}
