import { randomFleet, type Fleet, type Layout } from '../../game/fleet';
import { moveShip, turnShip } from '../../game/placing';
import type { Random } from '../../game/random';
import { fail, succeed, type Result } from '../../game/result';
import type { Rules } from '../../game/rules';
import { placementOf } from '../../game/ship';
import type { Intent } from '../api/intent';

export type PlacingMove =
  Extract<Intent, { type: 'move' | 'turn' | 'random' }> | { type: 'arrange'; layout: Layout };

function place(
  move: PlacingMove,
  rules: Rules,
  fleet: Fleet | undefined,
  random: Random,
): Result<Layout> {
  if (move.type === 'arrange') return succeed(move.layout);
  if (move.type === 'random') return succeed(randomFleet(rules, random));
  if (!fleet) return fail('fleet.missing');
  return move.type === 'move'
    ? moveShip(rules, fleet, move.ship, move)
    : turnShip(rules, fleet, move.ship, move.about);
}

/** The layout to journal for a move in Setup, in any mode where the player hides a fleet. */
export function layoutAfter(...placing: Parameters<typeof place>): Result<Layout> {
  const placed = place(...placing);
  return placed.ok ? succeed(placed.value.map(placementOf)) : placed;
}
