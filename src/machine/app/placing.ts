import type { Fleet, Layout } from '../../game/fleet';
import { MELEE_RULES } from '../../game/melee/battle';
import type { Result } from '../../game/result';
import type { Rules } from '../../game/rules';
import { viewersOf, type Viewer } from '../match/saved-fleets';
import { matchOf, meleeOf, type Handle } from './services';

/** A player's own fleet, in either mode that has one. */
interface Placing {
  readonly rules: Rules;
  readonly fleet: Fleet;
  /** The people who would see it at the end. */
  readonly viewers: readonly Viewer[];
  move(move: { type: 'ready' } | { type: 'arrange'; layout: Layout }): Result<void>;
}

export function placingOf(handle: Handle | undefined): Placing | undefined {
  const [match, melee] = [matchOf(handle), meleeOf(handle)];
  const session = match ?? melee;
  const view = session?.view();
  if (!session || !view?.fleet) return undefined;
  const members = view.kind === 'melee' ? view.members : [];
  const people = members.filter(({ me, computer }) => !me && !computer);
  return {
    rules: view.kind === 'melee' ? MELEE_RULES : view.rules,
    fleet: view.fleet,
    viewers: match ? viewersOf(match.seating) : people.map(({ name }) => ({ name })),
    move: (move) => session.move(move),
  };
}
