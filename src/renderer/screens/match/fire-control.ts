import { sentence, type Sentence } from '../../../game/sentence';
import type { MatchView } from '../../../machine/api/view';
import type { FireControl } from '../../play/fire-control';
import type { Actions } from '../../store/view-store';
import { whyNotFire } from './wasted-shot';
import { runCommand } from './commands';

function whyNotNow({ state, ending }: MatchView): Sentence {
  if (ending) return sentence('move.match-over');
  return sentence(state === 'Setup' ? 'move.before-ready' : 'move.not-your-turn');
}

export function fireControlOf(match: MatchView, { send, showError }: Actions): FireControl {
  const myTurn = match.state === 'Attacking';
  const inBattle = match.state !== 'Setup' && !match.ending;
  return {
    game: match.number,
    fireButton: myTurn ? 'free' : inBattle ? 'locked' : 'none',
    fire(cell) {
      const objection = myTurn ? whyNotFire(match, cell) : whyNotNow(match);
      if (objection !== undefined) {
        showError(objection);
        return false;
      }
      send({ type: 'fire', cell });
      // The application will refuse a repeat.
      return !match.shots.some((shot) => shot.by === 'me' && shot.cell === cell);
    },
    runCommand: (command) => runCommand(command, match),
  };
}
