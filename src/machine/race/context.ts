import type { Cell } from '../../game/cell';
import type { Answer, Hex } from '../../game/commitment';
import {
  RACE_RULES,
  judgeRound,
  sealedRound,
  type RoundOutcome,
  type RoundSeen,
} from '../../game/race';
import { sentence } from '../../game/sentence';
import {
  EMPTY_CHAT,
  resetQuota,
  withLine,
  appendWithoutQuota,
  type ChatLog,
} from '../session/chat-log';
import type { RaceLine } from '../api/race-view';
import type { Roster, RaceMessageOf, RosterEntry } from '../protocol/race-message';

/** All that one racer knows of a race. The chart's guards and actions are these functions. */
export interface RaceContext {
  /** The referee's nonce. */
  readonly race: Hex;
  readonly roster?: Roster;
  /** The latest round that this racer was in, and how it ended. */
  readonly round?: RoundSeen & { readonly countdownMs: number };
  readonly outcome?: RoundOutcome;
  readonly winner?: string;
  readonly aimed?: Cell;
  readonly chatLog: ChatLog<RaceLine>;
  /** Who has ended the race for this racer. */
  readonly endedBy?: 'me' | 'referee';
}

export const initialContext = (race: Hex): RaceContext => ({ race, chatLog: EMPTY_CHAT });

export function standingOf(
  { roster }: Pick<RaceContext, 'roster'>,
  id = roster?.you,
): RosterEntry | undefined {
  return roster?.racers.find((racer) => racer.id === id);
}

export const mayStart = ({ roster, endedBy }: RaceContext): boolean =>
  !!roster && roster.host === roster.you && !roster.running && !endedBy;

/** Only those who came after the host, so that a stand-in cannot be rid of a host who is away. */
export function maySendAway({ roster }: Pick<RaceContext, 'roster'>, id: number): boolean {
  if (!roster?.takesSendAway || roster.host !== roster.you) return false;
  const later = roster.racers.slice(roster.racers.findIndex((one) => one.id === roster.you) + 1);
  return later.some((one) => one.id === id && one.presence !== 'left');
}

export const isNewRound = (
  context: RaceContext,
  { number, commitment }: RaceMessageOf<'round'>,
): boolean =>
  !context.endedBy &&
  number > (context.round?.number ?? 0) &&
  commitment.ships.length === RACE_RULES.ships.length;

export const isUnexplored = ({ round }: RaceContext, cell: Cell): boolean =>
  !round?.answers.some((answer) => answer.cell === cell);

export const isAwaited = ({ aimed }: RaceContext, answer: Answer): boolean =>
  answer.cell === aimed && (answer.result !== 'sunk' || answer.ship.index in RACE_RULES.ships);

function judged(context: RaceContext): RaceContext {
  return {
    ...context,
    outcome: context.round && judgeRound(context.round, context.endedBy !== undefined),
  };
}

export function enterRound(context: RaceContext, message: RaceMessageOf<'round'>): RaceContext {
  const { number, misses, countdownMs, commitment } = message;
  const sealed = sealedRound(context.race, number, commitment);
  const round = { number, misses, countdownMs, sealed, answers: [] };
  const chatLog = resetQuota(context.chatLog);
  return judged({ ...context, round, chatLog, aimed: undefined, winner: undefined });
}

export function takeAnswer(context: RaceContext, answer: Answer): RaceContext {
  const round = context.round && { ...context.round, answers: [...context.round.answers, answer] };
  return judged({ ...context, round, aimed: undefined });
}

export function takeFinish(
  context: RaceContext,
  { winner: id, reveal }: RaceMessageOf<'finish'>,
): RaceContext {
  const winner = id === 0 ? 'nobody' : id === context.roster?.you ? 'me' : 'rival';
  const round = context.round && { ...context.round, finish: { winner, reveal } as const };
  return judged({ ...context, round, aimed: undefined, winner: standingOf(context, id)?.name });
}

export function end(context: RaceContext, endedBy: RaceContext['endedBy']): RaceContext {
  return judged({ ...context, endedBy, aimed: undefined });
}

/**
 * What is heard is not counted against the round's quota: the referee rations it, and a count for
 * all rivals together would let one of them silence the rest.
 */
export function logLine(
  context: RaceContext,
  said: RaceMessageOf<'say' | 'line' | 'bounce'>,
): RaceContext {
  const me = standingOf(context)?.name;
  const place = { match: context.round?.number ?? 0, shots: context.round?.answers.length ?? 0 };
  const line: Omit<RaceLine, 'id' | 'match' | 'shots'> =
    said.type === 'say'
      ? { by: 'me', from: me, to: standingOf(context, said.to)?.name, text: said.text }
      : said.type === 'line'
        ? { by: 'opponent', from: said.from, to: said.whispered ? me : undefined, text: said.text }
        : { by: 'me', bounced: sentence(`bounce.${said.reason}`), text: '' };
  const entry = { ...line, ...place };
  const chatLog =
    said.type === 'say'
      ? withLine(context.chatLog, entry)
      : appendWithoutQuota(context.chatLog, entry);
  return { ...context, chatLog };
}
