import { formatCell } from '../../game/cell';
import { checkChat } from '../../game/chat';
import { fail, succeed, type Failure, type Result } from '../../game/result';
import { addressLine } from '../../game/whisper';
import type { Intent } from '../api/intent';
import type { RaceSnapshot } from './chart';
import type { RaceMessage } from '../protocol/race-message';
import type { RaceContext } from './context';

export const RACE_MOVES = ['fire', 'say', 'start-round', 'allow-misses', 'leave'] as const;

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

export function messageFor(move: RaceMove, context: RaceContext): Result<RaceMessage> {
  switch (move.type) {
    case 'fire':
      return succeed({ type: 'fire', round: context.round?.number ?? 0, cell: move.cell });
    case 'say':
      return saying(context, move.text);
    case 'start-round':
      return succeed({ type: 'start', round: (context.roster?.round ?? 0) + 1 });
    case 'allow-misses':
      return succeed({ type: 'allow', misses: move.misses });
    case 'leave':
      return succeed({ type: 'leave' });
  }
}

const MOOT = fail('move.moot');

export function refusalOnceEnded({ type }: RaceMove): Failure {
  return type === 'say' ? fail('chat.race-ended') : MOOT;
}

/** Puts the chart's refusal into words. One that needs none is `moot`. */
export function explainRefusal(move: RaceMove, race: RaceSnapshot): Failure {
  if (race.context.endedBy) return refusalOnceEnded(move);
  if (move.type === 'say') return fail('chat.round-full');
  return move.type === 'fire' && race.matches('Aiming')
    ? fail('move.repeat', { cell: formatCell(move.cell) })
    : MOOT;
}
