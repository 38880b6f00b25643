import type { ReactNode } from 'react';
import type { Cell } from '../../game/cell';
import { t } from '../text/language';
import type { CellDisplay } from './cell-display';
import { UNIT, cornerOf } from './geometry';
import { figureOf, percent, shadeOf, precisionOf, type Heat } from './heat';
import './heat-map.css';

/** With more ties than this, framing them all would single out nothing. */
const MOST_FRAMED = 12;

interface HeatMapProps {
  heat: Heat | undefined;
  cells: readonly CellDisplay[];
  aim: Cell | undefined;
  /** Drawn over the tiles and under their figures. */
  children: ReactNode;
}

/** Only unexplored cells get a tile, so every mark stays on open sea. */
export function HeatMap({ heat, cells, aim, children }: HeatMapProps): ReactNode {
  const framed = heat?.likeliest.slice(0, MOST_FRAMED) ?? [];
  const open = cells.flatMap(({ mark }, cell) => {
    return heat && mark === 'unexplored' ? [{ cell, chance: heat.chances[cell] ?? 0 }] : [];
  });
  const most = Math.max(Number.EPSILON, ...open.map(({ chance }) => chance));
  const tiles = open.map(({ cell, chance }) => {
    const { x, y } = cornerOf(cell);
    return { cell, chance, x: x * UNIT, y: y * UNIT, ...shadeOf(chance / most) };
  });

  return (
    <>
      <g className="heat-tiles">
        {tiles.map(({ cell, x, y, fill }) => (
          <rect key={cell} x={x + 1.5} y={y + 1.5} width="37" height="37" rx="4" fill={fill} />
        ))}
      </g>
      {children}
      <g className="heat-figures">
        {tiles.map(({ cell, chance, x, y, fill, ink }) => {
          const singled = (cell === aim && heat?.chances.length !== 0) || framed.includes(cell);
          if (!singled && !(heat?.numbered && chance > 0)) return null;
          return (
            <g key={cell} data-singled={singled}>
              {framed.includes(cell) && <rect x={x + 4} y={y + 4} width="32" height="32" rx="3" />}
              <text
                x={x + UNIT / 2}
                y={y + UNIT / 2}
                fill={ink}
                stroke={fill}
                data-long={chance > 0.99}
              >
                {singled ? percent(chance) : figureOf(chance)}
              </text>
            </g>
          );
        })}
      </g>
    </>
  );
}

export function HeatGradient(): ReactNode {
  const background = `linear-gradient(90deg, ${[0, 0.5, 1].map((s) => shadeOf(s).fill).join()})`;
  return <span className="heat-scale" style={{ background }} />;
}

export function HeatScale({ exact }: { exact: boolean }): ReactNode {
  return (
    <span className="row">
      <HeatGradient />
      {t(`heat.scale.${precisionOf(exact)}`)}
    </span>
  );
}
