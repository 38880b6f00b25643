import type { MatchView } from '../../../machine/api/view';
import type { Gunnery } from '../../play/fire-control';
import type { Actions } from '../../store/view-store';
import { whyNotFire } from './wasted-shot';
import { readBack } from './commands';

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
