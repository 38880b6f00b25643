import { useEffect, useState } from 'react';
import { formatCell, type Cell } from '../../../game/cell';
import { sentence, type Sentence } from '../../../game/sentence';
import type { RaceView } from '../../../machine/api/race-view';
import { useActions } from '../../store/use-actions';
import type { FireControl } from '../../play/fire-control';
import { canStillWin } from './standings';
import { runCommand } from './commands';

const NOT_NOW: Partial<Record<RaceView['state'], Sentence>> = {
  Lobby: sentence('move.not-in-round'),
  Countdown: sentence('move.before-go'),
  Out: sentence('move.out-of-misses'),
  Over: sentence('move.round-over'),
};

const whyNotNow = ({ state, link }: RaceView): Sentence | undefined =>
  link.status === 'closed' ? sentence('move.race-over') : NOT_NOW[state];

const isSpent = ({ shots, aimed }: RaceView, cell: Cell): boolean =>
  cell === aimed || shots.some((shot) => shot.cell === cell);

/**
 * A shot that is ordered during the reload is queued, and fired as soon as that is over.
 * A later order takes its place.
 */
export function useFireControl(
  race: RaceView,
): FireControl & { readonly queuedShot: Cell | undefined } {
  const { send, showError } = useActions();
  const [order, setOrder] = useState<{ readonly round: number; readonly cell: Cell }>();
  const { state, round, reloading, shots, aimed } = race;
  const objection = whyNotNow(race);
  const stands = objection === undefined && order?.round === round && !isSpent(race, order.cell);
  const due = stands && state === 'Aiming' && !reloading ? order : undefined;

  useEffect(() => {
    if (due) send({ type: 'fire', cell: due.cell });
  }, [due, shots.length, send]);

  function fire(cell: Cell): boolean {
    // The second half of a double click is no mistake.
    if (reloading && cell === (aimed ?? shots.at(-1)?.cell)) return true;
    const repeat = sentence('move.repeat', { cell: formatCell(cell) });
    const reason = objection ?? (isSpent(race, cell) ? repeat : undefined);
    if (reason === undefined) setOrder({ round, cell });
    else showError(reason);
    return reason === undefined;
  }

  return {
    game: round,
    fireButton: objection === undefined ? 'free' : canStillWin(race) ? 'locked' : 'none',
    fire,
    runCommand: (command) => runCommand(command, race),
    queuedShot: stands && !due ? order.cell : undefined,
  };
}
