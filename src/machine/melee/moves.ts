import { formatCell } from '../../game/cell';
import { checkChat } from '../../game/chat';
import { SALT_BYTES, type Hex } from '../../game/commitment';
import type { Layout } from '../../game/fleet';
import { MELEE_RULES, playersAfloat } from '../../game/melee/battle';
import { fail, succeed, type Failure, type Result } from '../../game/result';
import { addressLine } from '../../game/whisper';
import type { Intent } from '../api/intent';
import type { MeleeAct } from '../protocol/melee-act';
import type { Act } from '../protocol/message';
import { randomSalts, type Environment } from '../runtime/environment';
import { layoutAfter } from '../session/placing';
import { stateOf, type MeleeSnapshot } from './chart';
import { isTooFast, type MeleeContext } from './context';

/** The Intents that go to the seat just as they are. */
export const MELEE_MOVES = ['move', 'turn', 'random', 'fire', 'say', 'rematch', 'leave'] as const;

/** What a person or a computer asks of their seat in a melee. */
export type MeleeMove =
  | Extract<Intent, { type: (typeof MELEE_MOVES)[number] | 'ready' }>
  | { type: 'arrange'; layout: Layout };

export interface MeleeConditions {
  /** Everyone who has not left, this member included, as the window names them. */
  readonly names: readonly { readonly key: Hex; readonly name: string }[];
}

function saying(
  typed: string,
  { key, saying: last }: MeleeContext,
  env: Environment,
  { names }: MeleeConditions,
): Result<MeleeAct> {
  const line = checkChat(typed);
  if (!line.ok) return line;
  const others = names.filter((member) => member.key !== key);
  const addressed = addressLine(line.value, others);
  if (!addressed.ok) return addressed;
  const { text, to } = addressed.value;
  const from = names.find((member) => member.key === key)?.name ?? '';
  const number = Math.max(Math.floor(env.clock.now()), (last?.number ?? 0) + 1);
  return succeed({ type: 'line', key, number, text, from, to: to?.name, toKey: to?.key });
}

function meleeActFor(
  move: MeleeMove,
  context: MeleeContext,
  env: Environment,
  conditions: MeleeConditions,
): Result<MeleeAct> {
  switch (move.type) {
    case 'ready':
      return succeed({ type: 'ready', salts: randomSalts(env, MELEE_RULES) });
    case 'fire':
      return succeed({ type: 'pick', cell: move.cell, salt: env.secret(SALT_BYTES) });
    case 'say':
      return saying(move.text, context, env, conditions);
    case 'rematch':
    case 'leave':
      return succeed({ type: move.type });
    default: {
      const layout = layoutAfter(move, MELEE_RULES, context.fleet, env.random);
      return layout.ok ? succeed({ type: 'arrange', layout: layout.value }) : layout;
    }
  }
}

export function actFor(
  move: MeleeMove,
  { context }: MeleeSnapshot,
  env: Environment,
  conditions: MeleeConditions,
): Result<Act> {
  const act = meleeActFor(move, context, env, conditions);
  return act.ok ? succeed({ type: 'melee', melee: act.value }) : act;
}

/** A refusal that needs no words, like that of a second click, is `moot`. */
export function explainRefusal(act: Act, snapshot: MeleeSnapshot): Failure {
  const refused = act.type === 'melee' ? act.melee : undefined;
  const { play, left } = snapshot.context;
  if (refused?.type === 'line' && !left) {
    return fail(
      isTooFast(snapshot.context, refused) ? 'melee-error.chat-too-fast' : 'melee-error.chat-full',
    );
  }
  if (refused?.type !== 'pick' || !play || play.ending || left) return fail('move.moot');
  if (!playersAfloat(play.battle).includes(play.me)) return fail('melee-error.sunk');
  return stateOf(snapshot) === 'Aiming'
    ? fail('melee-error.nowhere-to-land', { cell: formatCell(refused.cell) })
    : fail('move.moot');
}
