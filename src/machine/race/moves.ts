import { formatCell } from '../../game/cell';
import { checkChat } from '../../game/chat';
import { fail, succeed, type Failure, type Result } from '../../game/result';
import { addressLine } from '../../game/whisper';
import type { Intent } from '../api/intent';
import { MAX_UNDELIVERED, type RaceConditions, type RaceSnapshot } from './chart';
import type { Act } from '../protocol/message';
import type { RaceMessage } from '../protocol/race-message';
import type { RaceContext } from './context';

export const RACE_MOVES = [
  'fire',
  'say',
  'start-round',
  'allow-misses',
  'send-racer-away',
  'leave',
] as const;

/** What a person or a computer asks of their seat in a race. */
export type RaceMove = Extract<Intent, { type: (typeof RACE_MOVES)[number] }>;

function saying({ roster }: RaceContext, typed: string): Result<RaceMessage> {
  const line = checkChat(typed);
  if (!line.ok) return line;
  const rivals = roster?.racers.filter(
    ({ id, presence }) => id !== roster.you && presence !== 'left',
  );
  const addressed = addressLine(line.value, rivals ?? []);
  if (!addressed.ok) return addressed;
  const { text, to } = addressed.value;
  return succeed({ type: 'say', text, to: to?.id ?? 0 });
}

function messageFor(move: RaceMove, context: RaceContext): Result<RaceMessage> {
  switch (move.type) {
    case 'fire':
      return succeed({ type: 'fire', round: context.round?.number ?? 0, cell: move.cell });
    case 'say':
      return saying(context, move.text);
    case 'start-round':
      return succeed({ type: 'start', round: (context.roster?.round ?? 0) + 1 });
    case 'allow-misses':
      return succeed({ type: 'allow', misses: move.misses });
    case 'send-racer-away':
      return succeed({ type: 'send-away', id: move.id });
    case 'leave':
      return succeed({ type: 'leave' });
  }
}

export function actFor(move: RaceMove, { context }: RaceSnapshot): Result<Act> {
  const message = messageFor(move, context);
  return message.ok ? succeed({ type: 'race', race: message.value }) : message;
}

/** A refusal that needs no words, like that of a shot during the reload, is `moot`. */
export function explainRefusal(act: Act, race: RaceSnapshot, conditions: RaceConditions): Failure {
  const message = act.type === 'race' ? act.race : undefined;
  const hasEnded = race.context.endedBy !== undefined || conditions.linkClosed;
  if (message?.type === 'say') {
    if (hasEnded) return fail('chat.race-ended');
    return fail(conditions.undelivered < MAX_UNDELIVERED ? 'chat.round-full' : 'chat.backlog');
  }
  const couldFire = race.matches('Aiming') && !hasEnded && !conditions.reloading;
  return message?.type === 'fire' && couldFire
    ? fail('move.repeat', { cell: formatCell(message.cell) })
    : fail('move.moot');
}
