import type { ReactNode } from 'react';
import { clearWater } from '../../../game/clear-water';
import { sunkShips } from '../../../game/shots';
import type { RatedReview, ReviewView } from '../../../machine/api/history-view';
import { Board } from '../../board/board';
import { cellDisplays } from '../../board/cell-display';
import { HeatScale } from '../../board/heat-map';
import { PlacedShip } from '../../board/placed-ship';
import { CheatMarker, CellOutline } from '../../board/crosshair';
import { BoardPanel } from '../../board/board-panel';
import { t } from '../../text/language';
import type { Shooter } from './subject';

interface ReviewBoardProps {
  review: ReviewView<RatedReview>;
  shooter: Shooter;
  step: number;
  showFleet: boolean;
}

/** The board as the shooter knew it just before a shot. */
export function ReviewBoard({ review, shooter, step, showFleet }: ReviewBoardProps): ReactNode {
  const { shots, fleet = [], heat, rated, judged } = shooter.shooting;
  const { board: titles, lie } = shooter;
  const earlier = shots.slice(0, step);
  const sunk = sunkShips(earlier);
  const afloat = fleet.filter(({ index }) => showFleet && !sunk.some((s) => s.index === index));
  const [shot, chances, likeliest] = [shots[step], heat[step], rated[step]?.likeliest];
  // A mistake is shown beside its cure, and a second frame would only compete with that.
  const better = judged[step]?.mistake && judged[step].better;
  const { exact, rules } = review;
  const frame = better === undefined ? 'likeliest' : 'better';
  const clear = clearWater({ rules, shots: earlier });

  return (
    <div className="review-board">
      <BoardPanel
        {...titles}
        ships={rules.ships}
        sunk={sunk}
        whose={shooter.side === 'me' ? 'enemy' : 'own'}
      >
        <Board
          label={titles.title}
          cells={cellDisplays(earlier, [...afloat, ...sunk], 'unexplored', clear)}
          heat={
            chances && likeliest !== undefined
              ? {
                  chances,
                  likeliest: better === undefined ? [likeliest] : [],
                  exact,
                  numbered: true,
                }
              : undefined
          }
        >
          {afloat.map((ship) => (
            <PlacedShip key={ship.index} ship={ship} look="revealed" />
          ))}
          {sunk.map((ship) => (
            <PlacedShip key={ship.index} ship={ship} look="sunk" />
          ))}
          {lie !== undefined && earlier.some(({ cell }) => cell === lie) && (
            <CheatMarker cell={lie} />
          )}
          {shot && <CellOutline cell={shot.cell} />}
          {better !== undefined && (
            <g className="better-cell">
              <CellOutline cell={better} />
            </g>
          )}
        </Board>
      </BoardPanel>
      <p className="review-board-keys row muted">
        <span className="key" data-key="shot">
          {t('review.legend.shot')}
        </span>
        <span className="key" data-key={frame}>
          {t(`review.legend.${frame}`)}
        </span>
        <HeatScale exact={exact} />
      </p>
    </div>
  );
}
