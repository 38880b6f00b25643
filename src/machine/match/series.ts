import type { Terms } from '../../game/transcript';
import type { Seat } from '../../game/turn';
import { EMPTY_CHAT, resetQuota, withLine, type ChatLog } from '../session/chat-log';
import { phaseOfLoss, type LostMessagePhase } from './lost-messages';
import { theirs, type MatchEvent, type MatchSnapshot } from './chart';
import { owesReveal, theirSide } from './context';
import { initialMatch, stepMatch } from './step';
import { IGNORED, type Act, type Message } from '../protocol/message';
import type { Reducer, Step } from '../session/replay';
import type { MatchState, Score } from '../api/view';

type Who = 'me' | 'opponent';
type Flags = Readonly<Record<Who, boolean>>;

const NEITHER: Flags = { me: false, opponent: false };

/** Two players' matches, one after another. It is a value, so that a step can be stored first. */
export interface Series {
  readonly match: MatchSnapshot;
  /** The score before the current match. */
  readonly earlier: Score;
  readonly wantsRematch: Flags;
  readonly left: Flags;
  readonly chatLog: ChatLog;
  readonly loss?: LostMessagePhase;
}

export function initialSeries(terms: Terms, seat: Seat): Series {
  return {
    match: initialMatch(terms, seat),
    earlier: { me: 0, opponent: 0 },
    wantsRematch: NEITHER,
    left: NEITHER,
    chatLog: EMPTY_CHAT,
  };
}

export function stateOf({ match: { value } }: Series): MatchState {
  if (typeof value === 'string') return value;
  return 'Win' in value ? 'Win' : 'Lose';
}

export function scoreOf({ match, earlier }: Series): Score {
  const { outcome } = match.context;
  if (!outcome?.counts) return earlier;
  const winner = outcome.result === 'win' ? 'me' : 'opponent';
  return { ...earlier, [winner]: earlier[winner] + 1 };
}

export const hasShots = ({ match }: Series): boolean =>
  match.context.transcript.exchanges.length > 0;

export const someoneLeft = ({ left }: Series): boolean => left.me || left.opponent;

/** The match is over, and nothing that the opponent still owes could change its verdict. */
export function isDecided({ match: { context } }: Series): boolean {
  if (!context.outcome) return false;
  return context.outcome.verdict === 'cheated' || !owesReveal(theirSide(context));
}

/** What was lost during a match stops mattering once it has ended. */
export function isStuck({ loss, match }: Series): boolean {
  return loss === (match.context.outcome ? 'over' : 'live');
}

export function allowsRematch(series: Series): boolean {
  const cheated = series.match.context.outcome?.verdict === 'cheated';
  return isDecided(series) && !cheated && !someoneLeft(series);
}

function play(series: Series, event: MatchEvent): Step<Series> | undefined {
  const match = stepMatch(series.match, event);
  if (!match) return undefined;
  const sent = match.context.sent.slice(series.match.context.sent.length);
  return { state: { ...series, match }, sent };
}

function nextMatch(series: Series): Series {
  const { seat, transcript } = series.match.context;
  const terms = {
    rules: transcript.rules,
    series: transcript.series,
    number: transcript.number + 1,
  };
  const chatLog = resetQuota(series.chatLog);
  return { ...initialSeries(terms, seat), earlier: scoreOf(series), chatLog };
}

/** A rematch message is its sender's last of a match, so no message needs a match number. */
function askRematch(series: Series, who: Who): Step<Series> | undefined {
  if (series.wantsRematch[who] || !allowsRematch(series)) return undefined;
  const wantsRematch = { ...series.wantsRematch, [who]: true };
  return {
    state:
      wantsRematch.me && wantsRematch.opponent ? nextMatch(series) : { ...series, wantsRematch },
    sent: who === 'me' ? [{ type: 'rematch' }] : [],
  };
}

/** Leaving a live match resigns it. */
function leave(series: Series, who: Who): Step<Series> | undefined {
  if (series.left[who]) return undefined;
  const resignation: MatchEvent = { type: who === 'me' ? 'resign' : 'their.resign' };
  const resigned = series.match.context.outcome ? undefined : play(series, resignation);
  const { state, sent } = resigned ?? { state: series, sent: [] };
  return {
    state: { ...state, left: { ...series.left, [who]: true } },
    sent: who === 'me' ? [...sent, { type: 'leave' }] : sent,
  };
}

function addChatLine(series: Series, by: Who, text: string): Step<Series> | undefined {
  // A line that crosses our leaving is still heard.
  if (series.left.opponent || series.left[by]) return undefined;
  const { number, exchanges } = series.match.context.transcript;
  const line = { by, text, match: number, shots: exchanges.length };
  const chatLog = withLine(series.chatLog, line);
  const sent: Message[] = by === 'me' ? [{ type: 'chat', text }] : [];
  return chatLog && { state: { ...series, chatLog }, sent };
}

function skip(series: Series, count: number): Step<Series> {
  const loss = phaseOfLoss(stateOf(series), count) ?? series.loss;
  return { state: { ...series, loss }, sent: Array.from({ length: count }, () => IGNORED) };
}

export const seriesReducer: Reducer<Series> = {
  act(series: Series, act: Act) {
    if (act.type === 'race') return undefined;
    if (act.type === 'rematch') return askRematch(series, 'me');
    if (act.type === 'leave') return leave(series, 'me');
    if (act.type === 'say') return addChatLine(series, 'me', act.text);
    if (act.type === 'skip') return skip(series, act.count);
    return play(series, act);
  },
  receive(series: Series, message: Message) {
    if (message.type === 'ignored' || message.type === 'race') return undefined;
    if (message.type === 'rematch') return askRematch(series, 'opponent');
    if (message.type === 'leave') return leave(series, 'opponent');
    if (message.type === 'chat') return addChatLine(series, 'opponent', message.text);
    return play(series, theirs(message));
  },
  actAnsweredBy: (message) =>
    message.type === 'answer' ? { type: 'fire', cell: message.answer.cell } : undefined,
};
