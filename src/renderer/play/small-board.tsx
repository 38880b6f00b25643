import { memo, useMemo, useRef, type ReactNode } from 'react';
import { MELEE_RULES } from '../../game/melee/battle';
import type { Ship } from '../../game/ship';
import { marksOf, type Shot } from '../../game/shots';
import { SEA_LINES, VIEW_BOX } from '../board/board';
import type { Whose } from '../board/board-panel';
import { Effects } from '../board/effects/effects';
import type { Scene } from '../board/effects/plan';
import { UNIT, cornerOf } from '../board/geometry';
import { BLAST } from '../board/shot-marker';
import { FleetPicture } from './fleet-picture';
import './small-board.css';

/** Where the middle of a cell is in the board's drawings, as "x y". */
export function middleOf(cell: number): string {
  const { x, y } = cornerOf(cell);
  return [x, y].map((line) => (line + 0.5) * UNIT).join(' ');
}

/** All misses are one path, and so are all wrecks' crosses, which keeps six boards cheap. */
const Marks = memo(function Marks({ shots }: { shots: readonly Shot[] }): ReactNode {
  const marks = marksOf(shots);
  const middles = (wanted: Shot['result']): string[] =>
    marks.flatMap((mark, cell) => (mark === wanted ? [middleOf(cell)] : []));
  const pathOf = (result: Shot['result'], shape: string): string =>
    middles(result)
      .map((at) => `M${at}${shape}`)
      .join('');
  return (
    <>
      <path className="small-misses" d={pathOf('miss', 'h.01')} />
      <path className="small-wrecks" d={pathOf('sunk', 'm-7-7 14 14m0-14-14 14')} />
      {middles('hit').map((at) => (
        <path key={at} className="small-hit" d={BLAST} transform={`translate(${at}) scale(1.5)`} />
      ))}
    </>
  );
});

interface SmallBoardProps {
  whose: Whose;
  shots: readonly Shot[];
  /** The whole fleet, if it is known. */
  fleet: readonly Ship[] | undefined;
  /** SVG drawn over the marks, on a layer of its own. */
  children?: ReactNode;
}

/** A melee's fleet under fire, as a picture that takes no input. It is as wide as its parent. */
export function SmallBoard({ whose, shots, fleet, children }: SmallBoardProps): ReactNode {
  const picture = useRef<HTMLDivElement>(null);
  const scene = useMemo(
    (): Scene => ({
      ...{ whose, rules: MELEE_RULES, shots, aimed: undefined },
      ...{ surfaced: [], smoking: [], isSmall: true },
    }),
    [whose, shots],
  );
  return (
    <div className="small-board sea" data-whose={whose} aria-hidden>
      <div ref={picture} className="sea-picture">
        <svg viewBox={VIEW_BOX}>
          <path className="sea-lines" d={SEA_LINES} />
          <FleetPicture shots={shots} fleet={fleet} />
          <Marks shots={shots} />
        </svg>
      </div>
      <svg viewBox={VIEW_BOX}>{children}</svg>
      <Effects scene={scene} picture={picture} noBanner />
    </div>
  );
}
