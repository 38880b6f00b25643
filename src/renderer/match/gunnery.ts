import type { Cell } from '../../game/cell';
import type { MatchView } from '../../machine/view';
import type { Actions } from '../view-store';
import { whyNotFire } from './aiming';
import type { Command } from './readback';
import { readBack } from './readback-match';

/** What the Target box works. */
export interface Gunnery {
  /** `none` is for when there is no battle, and so no Fire button. */
  readonly trigger: 'none' | 'locked' | 'free';
  /** Says whether the shot was taken. If not, the player has been told why. */
  readonly fire: (cell: Cell) => boolean;
  readonly readBack: (command: Command) => string[];
}

function whyNotNow({ state, ending }: MatchView): string {
  if (ending) return 'The match is over.';
  return state === 'Setup' ? 'Firing begins after Ready.' : 'It is not your turn yet.';
}

export function gunneryOf(match: MatchView, { send, refuse }: Actions): Gunnery {
  const myTurn = match.state === 'Attacking';
  const inBattle = match.state !== 'Setup' && !match.ending;
  return {
    trigger: myTurn ? 'free' : inBattle ? 'locked' : 'none',
    fire(cell) {
      const objection = myTurn ? whyNotFire(match, cell) : whyNotNow(match);
      if (objection !== undefined) {
        refuse(objection);
        return false;
      }
      send({ type: 'fire', cell });
      // The application will refuse a repeat.
      return !match.shots.some((shot) => shot.by === 'me' && shot.cell === cell);
    },
    readBack: (command) => readBack(command, match),
  };
}
