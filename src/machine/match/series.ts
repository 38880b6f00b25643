import type { Terms } from '../../game/transcript';
import type { Seat } from '../../game/turn';
import type { Score } from '../api/view';
import { IGNORED, type Message } from '../protocol/message';
import { EMPTY_CHAT, hasQuota, resetQuota, withLine, type ChatLog } from '../session/chat-log';
import { isPlacing, openingPosition, owesReveal, theirSide, type MatchContext } from './context';

export type Who = 'me' | 'opponent';
type Flags = Readonly<Record<Who, boolean>>;

const NEITHER: Flags = { me: false, opponent: false };

/** The match chart's context: the current match, and what lasts from one match to the next. */
export interface Series extends MatchContext {
  /** The score before the current match. */
  readonly earlier: Score;
  readonly wantsRematch: Flags;
  readonly left: Flags;
  readonly chatLog: ChatLog;
  /** When the journal lost a move that the opponent holds: during the match, or after its end. */
  readonly loss: 'live' | 'over' | undefined;
}

export function openingSeries(terms: Terms, seat: Seat): Series {
  return {
    ...openingPosition(terms, seat),
    earlier: { me: 0, opponent: 0 },
    wantsRematch: NEITHER,
    left: NEITHER,
    chatLog: EMPTY_CHAT,
    loss: undefined,
  };
}

export function scoreOf({ outcome, earlier }: Series): Score {
  if (!outcome?.counts) return earlier;
  const winner = outcome.result === 'win' ? 'me' : 'opponent';
  return { ...earlier, [winner]: earlier[winner] + 1 };
}

export const someoneLeft = ({ left }: Series): boolean => left.me || left.opponent;

/** The match is over, and nothing that the opponent still owes could change its verdict. */
export function isDecided(series: Series): boolean {
  if (!series.outcome) return false;
  return series.outcome.verdict === 'cheated' || !owesReveal(theirSide(series));
}

/** What was lost during a match stops mattering once it has ended. */
export const isStuck = ({ loss, outcome }: Series): boolean => loss === (outcome ? 'over' : 'live');

export function allowsRematch(series: Series): boolean {
  return isDecided(series) && series.outcome?.verdict !== 'cheated' && !someoneLeft(series);
}

/** A line that crosses our leaving is still heard. */
export function mayChat({ left, chatLog }: Series, who: Who): boolean {
  return !left.opponent && !left[who] && hasQuota(chatLog, who);
}

function sendIfOurs(series: Series, who: Who, message: Message): Series {
  return who === 'me' ? { ...series, outbox: [...series.outbox, message] } : series;
}

/** A rematch message is its sender's last of a match, so no message needs a match number. */
export function askRematch(series: Series, who: Who): Series {
  const wantsRematch = { ...series.wantsRematch, [who]: true };
  return sendIfOurs({ ...series, wantsRematch }, who, { type: 'rematch' });
}

/** Whatever this takes over from the last match has to be in `carryOver` too, in reducer.ts. */
export function nextMatch(series: Series): Series {
  const { seat, transcript, chatLog, outbox } = series;
  const { rules, number } = transcript;
  const next = openingSeries({ rules, series: transcript.series, number: number + 1 }, seat);
  return { ...next, earlier: scoreOf(series), chatLog: resetQuota(chatLog), outbox };
}

export function leave(series: Series, who: Who): Series {
  return sendIfOurs({ ...series, left: { ...series.left, [who]: true } }, who, { type: 'leave' });
}

export function chat(series: Series, by: Who, text: string): Series {
  const { number, exchanges } = series.transcript;
  const chatLog = withLine(series.chatLog, { by, text, match: number, shots: exchanges.length });
  return sendIfOurs({ ...series, chatLog }, by, { type: 'chat', text });
}

/**
 * Gives up the numbers of messages that the journal has lost. One message lost in mid-battle does no
 * harm: it was chat, or a shot, an answer or a reveal, which is sent again. Anything else may have
 * been a commitment, an ending or a rematch.
 */
export function skip(series: Series, count: number): Series {
  const mattered = isPlacing(series) || count > 1;
  const loss = series.outcome ? 'over' : mattered ? 'live' : series.loss;
  return { ...series, loss, outbox: Array.from({ length: count }, () => IGNORED) };
}
