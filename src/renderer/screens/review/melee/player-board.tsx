import type { ReactNode } from 'react';
import { sunkShips } from '../../../../game/shots';
import type { ReviewedPlayer } from '../../../../machine/api/history-view';
import { Board } from '../../../board/board';
import { cellDisplays } from '../../../board/cell-display';
import { CellOutline } from '../../../board/crosshair';
import { PlacedShip } from '../../../board/placed-ship';
import { shownName, t } from '../../../text/language';

interface PlayerBoardProps {
  player: ReviewedPlayer;
  step: number;
  showFleet: boolean;
}

/** One player's fleet just after a volley, with that volley's shots outlined. */
export function PlayerBoard({ player, step, showFleet }: PlayerBoardProps): ReactNode {
  const { name, fleet = [], shotsAfter } = player;
  const shots = player.shots.slice(0, shotsAfter[step + 1]);
  const sunk = sunkShips(shots);
  const afloat = fleet.filter(({ index }) => showFleet && !sunk.some((s) => s.index === index));
  return (
    <section>
      <h2 className="truncated">
        <bdi>{shownName(name)}</bdi>
      </h2>
      <Board
        label={t('melee-review.board', { player: name })}
        cells={cellDisplays(shots, [...afloat, ...sunk], 'unexplored')}
      >
        {afloat.map((ship) => (
          <PlacedShip key={ship.index} ship={ship} look="afloat" />
        ))}
        {sunk.map((ship) => (
          <PlacedShip key={ship.index} ship={ship} look="sunk" />
        ))}
        {shots.slice(shotsAfter[step]).map(({ cell }) => (
          <CellOutline key={cell} cell={cell} />
        ))}
      </Board>
    </section>
  );
}
