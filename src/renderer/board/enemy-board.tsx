import type { ComponentProps, ReactNode } from 'react';
import type { Cell } from '../../game/cell';
import { clearWater } from '../../game/clear-water';
import type { Ship } from '../../game/ship';
import { sunkShips, type Waters } from '../../game/shots';
import { t } from '../text/language';
import { Board } from './board';
import { cellDisplays } from './cell-display';
import { PlacedShip } from './placed-ship';
import { CheatMarker, TargetMarker, CellOutline } from './crosshair';
import { BoardPanel } from './board-panel';

type Handling = Pick<ComponentProps<typeof Board>, 'mode' | 'heat' | 'autoFocus' | 'onChoose'>;

interface EnemyBoardProps extends Waters, Handling {
  /** The whole fleet, once it has been revealed. */
  revealed: readonly Ship[] | undefined;
  /** The shot that waits for its answer. */
  aimed: Cell | undefined;
  /** The cell whose answer was a lie. */
  lie: Cell | undefined;
  gauge?: ReactNode;
  /** Drawn on the sea, over the ships. */
  children?: ReactNode;
}

/** The board that the player fires at. */
export function EnemyBoard(props: EnemyBoardProps): ReactNode {
  const { rules, shots, revealed = [], aimed, lie, gauge, children, ...handling } = props;
  const sunk = sunkShips(shots);
  const survivors = revealed.filter((ship) => !sunk.some(({ index }) => index === ship.index));

  return (
    <BoardPanel
      title={t('board.title.enemy')}
      shipsLabel={t('board.ships.enemy')}
      ships={rules.ships}
      sunk={sunk}
      gauge={gauge}
    >
      <Board
        label={t('board.title.enemy')}
        cells={cellDisplays(
          shots,
          [...survivors, ...sunk],
          'unexplored',
          clearWater({ rules, shots }),
        )}
        last={shots.at(-1)?.cell}
        {...handling}
      >
        {survivors.map((ship) => (
          <PlacedShip key={ship.index} ship={ship} look="revealed" />
        ))}
        {sunk.map((ship) => (
          <PlacedShip key={ship.index} ship={ship} look="sunk" />
        ))}
        {aimed !== undefined &&
          (handling.heat ? <CellOutline cell={aimed} /> : <TargetMarker cell={aimed} />)}
        {lie !== undefined && <CheatMarker cell={lie} />}
        {children}
      </Board>
    </BoardPanel>
  );
}
