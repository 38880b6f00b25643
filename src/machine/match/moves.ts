import { formatCell } from '../../game/cell';
import { checkChat } from '../../game/chat';
import type { Layout } from '../../game/fleet';
import { fail, succeed, type Failure, type Result } from '../../game/result';
import type { Intent } from '../api/intent';
import type { Act } from '../protocol/message';
import { layoutAfter } from '../session/placing';
import { stateOf, type MatchSnapshot } from './chart';
import { whyUnsafe, type MatchConditions } from './conditions';
import { someoneLeft } from './series';
import { randomSalts, type Environment } from '../runtime/environment';

/** The Intents that go to the seat just as they are. */
export const MOVES = [
  'move',
  'turn',
  'random',
  'fire',
  'resign',
  'claim',
  'rematch',
  'leave',
  'say',
] as const;

/** What a person or a computer asks of their seat. */
export type Move =
  Extract<Intent, { type: (typeof MOVES)[number] | 'ready' }> | { type: 'arrange'; layout: Layout };

export function actFor(
  move: Move,
  match: MatchSnapshot,
  env: Environment,
  { absent }: MatchConditions,
): Result<Act> {
  const { fleet, transcript } = match.context;
  switch (move.type) {
    case 'arrange':
    case 'random':
    case 'move':
    case 'turn': {
      const layout = layoutAfter(move, transcript.rules, fleet, env.random);
      return layout.ok ? succeed({ type: 'arrange', layout: layout.value }) : layout;
    }
    case 'ready':
      return succeed({ type: 'ready', salts: randomSalts(env, transcript.rules) });
    case 'claim':
      return succeed({ type: 'claim', ...(absent && { absent }) });
    case 'say': {
      const line = checkChat(move.text);
      return line.ok ? succeed({ type: 'say', text: line.value }) : line;
    }
    default:
      return succeed(move);
  }
}

/** A refusal that needs no words, like that of a second click, is `moot`. */
export function explainRefusal(
  act: Act,
  match: MatchSnapshot,
  conditions: MatchConditions,
): Failure {
  if (act.type === 'claim' && !conditions.expired) return fail('move.early-claim');
  const unsafe = whyUnsafe(match.context, act.type, conditions);
  if (unsafe) return unsafe;
  if (act.type === 'say') {
    return fail(someoneLeft(match.context) ? 'chat.opponent-left' : 'chat.match-full');
  }
  if (act.type !== 'fire') return fail('move.moot');
  switch (stateOf(match)) {
    case 'Attacking':
      return fail('move.repeat', { cell: formatCell(act.cell) });
    case 'Waiting':
      return fail('move.not-your-turn');
    default:
      return fail('move.moot');
  }
}
