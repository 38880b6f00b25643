import type { Cell } from '../../game/cell';
import type { Answer, Hex } from '../../game/commitment';
import {
  RACE_RULES,
  judgeRound,
  raceContext,
  type RoundOutcome,
  type RoundSeen,
} from '../../game/race';
import { SILENCE, intoRematch, withLine, withUncounted, type Conversation } from '../session/chat-log';
import type { RaceLine } from '../api/race-view';
import type { Roster, Said, Standing } from '../protocol/race-message';

/** All that one racer knows of a race. The chart's guards and actions are these functions. */
export interface Run {
  /** The referee's nonce. */
  readonly race: Hex;
  readonly roster?: Roster;
  /** The latest round that this racer was in, and how it ended. */
  readonly round?: RoundSeen & { readonly countdownMs: number };
  readonly outcome?: RoundOutcome;
  readonly winner?: string;
  readonly aimed?: Cell;
  readonly conversation: Conversation<RaceLine>;
  /** Who has ended the race for this racer. */
  readonly endedBy?: 'me' | 'referee';
}

const BOUNCED: Record<Said<'bounce'>['reason'], string> = {
  'too-fast': 'A message of yours was not passed on: they came too fast.',
  unreachable: 'A private message of yours was not passed on: that player cannot be reached.',
  other: 'A message of yours was not passed on.',
};

export const openRun = (race: Hex): Run => ({ race, conversation: SILENCE });

export function standingOf(
  { roster }: Pick<Run, 'roster'>,
  id = roster?.you,
): Standing | undefined {
  return roster?.racers.find((racer) => racer.id === id);
}

export const mayStart = ({ roster, endedBy }: Run): boolean =>
  !!roster && roster.host === roster.you && !roster.running && !endedBy;

export const isNewRound = (run: Run, { number, commitment }: Said<'round'>): boolean =>
  number > (run.round?.number ?? 0) && commitment.ships.length === RACE_RULES.ships.length;

export const isUnexplored = ({ round }: Run, cell: Cell): boolean =>
  !round?.answers.some((answer) => answer.cell === cell);

export const isAwaited = ({ aimed }: Run, answer: Answer): boolean =>
  answer.cell === aimed && (answer.result !== 'sunk' || answer.ship.index in RACE_RULES.ships);

function judged(run: Run): Run {
  return { ...run, outcome: run.round && judgeRound(run.round, run.endedBy !== undefined) };
}

export function enterRound(run: Run, message: Said<'round'>): Run {
  const { number, misses, countdownMs, commitment } = message;
  const sealed = { rules: RACE_RULES, context: raceContext(run.race, number), commitment };
  const round = { number, misses, countdownMs, sealed, answers: [] };
  const conversation = intoRematch(run.conversation);
  return judged({ ...run, round, conversation, aimed: undefined, winner: undefined });
}

export function takeAnswer(run: Run, answer: Answer): Run {
  const round = run.round && { ...run.round, answers: [...run.round.answers, answer] };
  return judged({ ...run, round, aimed: undefined });
}

export function takeFinish(run: Run, { winner: id, reveal }: Said<'finish'>): Run {
  const winner = id === 0 ? 'nobody' : id === run.roster?.you ? 'me' : 'rival';
  const round = run.round && { ...run.round, finish: { winner, reveal } as const };
  return judged({ ...run, round, aimed: undefined, winner: standingOf(run, id)?.name });
}

export function end(run: Run, endedBy: Run['endedBy']): Run {
  return judged({ ...run, endedBy, aimed: undefined });
}

/**
 * Nothing, once this racer has said all that one round holds. What is heard is not counted: the
 * referee rations it, and a count for all rivals together would let one of them silence the rest.
 */
export function logLine(run: Run, said: Said<'say' | 'line' | 'bounce'>): Run | undefined {
  const me = standingOf(run)?.name;
  const place = { match: run.round?.number ?? 0, shots: run.round?.answers.length ?? 0 };
  const line: Omit<RaceLine, 'id' | 'match' | 'shots'> =
    said.type === 'say'
      ? { by: 'me', from: me, to: standingOf(run, said.to)?.name, text: said.text }
      : said.type === 'line'
        ? { by: 'opponent', from: said.from, to: said.whispered ? me : undefined, text: said.text }
        : { by: 'me', bounced: true, text: BOUNCED[said.reason] };
  const entry = { ...line, ...place };
  const conversation =
    said.type === 'say'
      ? withLine(run.conversation, entry)
      : withUncounted(run.conversation, entry);
  return conversation && { ...run, conversation };
}
