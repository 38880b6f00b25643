import { formatCell, type Cell } from '../../../game/cell';
import { sentence, type Sentence } from '../../../game/sentence';
import type { MeleeView } from '../../../machine/api/melee-view';
import type { FireControl } from '../../play/fire-control';
import type { Actions } from '../../store/view-store';
import { runCommand } from './commands';
import { isInLobby, isWatching } from './players';
import { targetsOf } from './targets';

function whyNotFire(melee: MeleeView, cell: Cell): Sentence | undefined {
  const { state, players } = melee;
  if (state === 'Setup') return sentence('move.before-ready');
  if (state === 'Ready' || state === 'Committing') return sentence('melee.not-begun');
  if (state === 'Revealing' || state === 'Over') return sentence('melee.is-over');
  if (isWatching(melee)) return sentence('melee-error.sunk');
  if (state !== 'Aiming') return sentence('melee.already-picked');
  const isOpen = targetsOf(players)[cell]?.reach !== 'none';
  return isOpen ? undefined : sentence('melee-error.nowhere-to-land', { cell: formatCell(cell) });
}

export function fireControlOf(melee: MeleeView, { send, showError }: Actions): FireControl {
  const inBattle = !isInLobby(melee) && !isWatching(melee) && !melee.ending;
  return {
    game: melee.number,
    fireButton: melee.state === 'Aiming' ? 'free' : inBattle ? 'locked' : 'none',
    fire(cell) {
      const objection = whyNotFire(melee, cell);
      if (objection) showError(objection);
      else send({ type: 'fire', cell });
      return !objection;
    },
    runCommand: (command) => runCommand(command, melee),
  };
}
