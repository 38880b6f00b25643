import { memo, useMemo, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import type { Cell } from '../../game/cell';
import { clearWater } from '../../game/clear-water';
import type { Ship } from '../../game/ship';
import { shipsLeft, sunkShips, type Waters } from '../../game/shots';
import { useLanguage } from '../text/use-language';
import { Board } from './board';
import { BoardPanel, boardTitles, type Whose } from './board-panel';
import { cellDisplays } from './cell-display';
import { CellOutline, CheatMarker, LastShotFrame, TargetMarker } from './crosshair';
import { Effects } from './effects/effects';
import { cssTime, surfacingDelay } from './effects/timing';
import { PlacedShip } from './placed-ship';

type Handling = Pick<ComponentProps<typeof Board>, 'mode' | 'heat' | 'autoFocus' | 'onChoose'>;

interface BattleBoardProps extends Waters, Handling {
  whose: Whose;
  /** Its owner's name, where two players share the screen. */
  owner?: string;
  /** The whole fleet: the player's own, or the enemy's once it has been revealed. */
  fleet: readonly Ship[] | undefined;
  /** The shot that waits for its answer. */
  aimed?: Cell;
  /** The cell whose answer was a lie. */
  lie: Cell | undefined;
  isOver: boolean;
  gauge?: ReactNode;
  /** With this it is a small map, which a tap enlarges. */
  onEnlarge?: () => void;
  /** Drawn on the sea, over the ships. */
  children?: ReactNode;
}

/** A fleet under fire. Whatever was so when it came on screen is shown without effects. */
export const BattleBoard = memo(function BattleBoard(props: BattleBoardProps): ReactNode {
  useLanguage();
  const { whose, owner, rules, shots, fleet, aimed, lie, isOver, gauge, children, ...rest } = props;
  const { onEnlarge, ...handling } = rest;
  const picture = useRef<HTMLDivElement>(null);
  const [wasHidden] = useState(whose === 'enemy' && !fleet);

  const { sunk, afloat, cells } = useMemo(() => {
    const sunk = sunkShips(shots);
    const afloat = (fleet ?? []).filter((ship) => !sunk.some(({ index }) => index === ship.index));
    const blank = whose === 'own' ? 'water' : 'unexplored';
    const cells = cellDisplays(shots, [...afloat, ...sunk], blank, clearWater({ rules, shots }));
    return { sunk, afloat, cells };
  }, [whose, rules, shots, fleet]);
  const scene = useMemo(
    () => ({ whose, rules, shots, aimed, surfaced: wasHidden ? afloat : [] }),
    [whose, rules, shots, aimed, wasHidden, afloat],
  );
  const last = shots.at(-1);
  const titles = boardTitles(whose, owner);

  return (
    <BoardPanel
      {...titles}
      ships={rules.ships}
      sunk={sunk}
      whose={whose}
      lastShip={!isOver && shipsLeft(scene) === 1}
      gauge={gauge}
      onEnlarge={onEnlarge}
    >
      <Board
        label={titles.title}
        cells={cells}
        isSmall={onEnlarge !== undefined}
        pictureRef={picture}
        overlay={<Effects scene={scene} picture={picture} owner={owner} />}
        {...handling}
      >
        {afloat.map((ship, order) => (
          <g
            key={ship.index}
            className={wasHidden ? 'surfacing' : undefined}
            style={cssTime('--delay', surfacingDelay(order))}
          >
            <PlacedShip ship={ship} look="afloat" />
          </g>
        ))}
        {sunk.map((ship) => (
          <PlacedShip key={ship.index} ship={ship} look="sunk" />
        ))}
        {last && <LastShotFrame cell={last.cell} />}
        {aimed !== undefined &&
          (handling.heat ? <CellOutline cell={aimed} /> : <TargetMarker cell={aimed} />)}
        {lie !== undefined && <CheatMarker cell={lie} />}
        {children}
      </Board>
    </BoardPanel>
  );
});
