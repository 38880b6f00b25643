import { formatCell } from '../../game/cell';
import { checkChat } from '../../game/chat';
import { randomFleet, type Fleet, type Layout } from '../../game/fleet';
import { moveShip, turnShip } from '../../game/placing';
import { fail, succeed, type Failure, type Result } from '../../game/result';
import { placementOf } from '../../game/ship';
import type { Intent } from '../api/intent';
import type { Act } from '../protocol/message';
import { someoneLeft, stateOf, type Series } from './series';
import { randomSalts, type Environment } from '../runtime/environment';

type Placing = Extract<Intent, { type: 'move' | 'turn' }>;

/** The Intents that go to the seat just as they are. */
export const MOVES = [
  'move',
  'turn',
  'random',
  'fire',
  'resign',
  'claim',
  'keep-waiting',
  'rematch',
  'leave',
  'say',
] as const;

/** What a person or a computer asks of their seat. */
export type Move =
  Extract<Intent, { type: (typeof MOVES)[number] | 'ready' }> | { type: 'arrange'; layout: Layout };

function arranging(layout: Layout): Result<Act> {
  return succeed({ type: 'arrange', layout: layout.map(placementOf) });
}

function place(series: Series, fleet: Fleet, move: Placing): Result<Fleet> {
  const { rules } = series.match.context.transcript;
  return move.type === 'move'
    ? moveShip(rules, fleet, move.ship, move)
    : turnShip(rules, fleet, move.ship, move.about);
}

/** Draws whatever randomness a move needs, so that the act itself is deterministic. */
export function actFor(
  move: Exclude<Move, { type: 'keep-waiting' }>,
  series: Series,
  env: Environment,
): Result<Act> {
  const { fleet, transcript } = series.match.context;
  switch (move.type) {
    case 'arrange':
      return arranging(move.layout);
    case 'random':
      return arranging(randomFleet(transcript.rules, env.random));
    case 'move':
    case 'turn': {
      const placed = fleet ? place(series, fleet, move) : fail('fleet.missing');
      return placed.ok ? arranging(placed.value) : placed;
    }
    case 'ready':
      return succeed({ type: 'ready', salts: randomSalts(env, transcript.rules) });
    case 'say': {
      const line = checkChat(move.text);
      return line.ok ? succeed({ type: 'say', text: line.value }) : line;
    }
    default:
      return succeed(move);
  }
}

/** Puts the chart's refusal into words. A refusal that needs none, like a second click, is `moot`. */
export function explainRefusal(act: Act, series: Series): Failure {
  if (act.type === 'say')
    return fail(someoneLeft(series) ? 'chat.opponent-left' : 'chat.match-full');
  if (act.type !== 'fire') return fail('move.moot');
  switch (stateOf(series)) {
    case 'Attacking':
      return fail('move.repeat', { cell: formatCell(act.cell) });
    case 'Waiting':
      return fail('move.not-your-turn');
    default:
      return fail('move.moot');
  }
}
