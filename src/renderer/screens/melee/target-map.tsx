import { memo, type ReactNode } from 'react';
import type { PlayerIndex, Volley } from '../../../game/melee/battle';
import { BLAST } from '../../board/shot-marker';
import { EmblemIcon, colourOf } from '../../play/emblem';
import { middleOf } from '../../play/small-board';
import { t } from '../../text/language';
import type { Target } from './targets';
import './target-map.css';

/** Where the marks of several players stand in one cell, by how many there are. */
function spotOf(order: number, count: number): string {
  if (count === 1) return 'scale(1)';
  const angle = 2 * Math.PI * (order / count - 3 / 8);
  const at = [Math.cos(angle), Math.sin(angle)].map((part) => (part * 10).toFixed(1));
  return `translate(${at.join(' ')}) scale(${count === 2 ? '.68' : '.54'})`;
}

function Wound({ player }: { player: PlayerIndex }): ReactNode {
  return (
    <g className="wound" fill={colourOf(player)}>
      <path d={BLAST} transform="scale(1.45)" />
      <circle r="12" />
      <EmblemIcon player={player} x="-9" y="-9" width="18" height="18" />
    </g>
  );
}

/** Drawn about the middle of its cell. */
function TargetMark({ reach, open, wounded }: Target): ReactNode {
  return (
    <>
      <rect className="reach" data-reach={reach} x="-20" y="-20" width="40" height="40" />
      {wounded.map((player, order) => (
        <g key={player} transform={spotOf(order, wounded.length)}>
          <Wound player={player} />
        </g>
      ))}
      {reach === 'none' && wounded.length === 0 && <circle className="spent-dot" r="2.5" />}
      {reach === 'some' &&
        open.map((player, order) => (
          <path
            key={player}
            className="still-open"
            d="M19 19H7L19 7Z"
            transform={`rotate(${String(order * 90)})`}
            fill={colourOf(player)}
          />
        ))}
    </>
  );
}

interface TargetMapProps {
  targets: readonly Target[];
  latest: Volley | undefined;
}

/** All rivals' boards in one: where a pick can still land, who is hit where, and the last picks. */
export const TargetMap = memo(function TargetMap({ targets, latest }: TargetMapProps): ReactNode {
  return (
    <>
      {targets.map((target, cell) => (
        <g key={cell} transform={`translate(${middleOf(cell)})`}>
          <TargetMark {...target} />
        </g>
      ))}
      {latest?.map(({ player, cell }) => (
        <rect
          key={player}
          className="last-pick"
          {...{ x: -18, y: -18, width: 36, height: 36, rx: 5 }}
          transform={`translate(${middleOf(cell)})`}
          stroke={colourOf(player)}
        />
      ))}
    </>
  );
});

export function TargetLegend({ rival }: { rival: PlayerIndex }): ReactNode {
  const samples = [
    ['all', { reach: 'all', open: [], wounded: [] }],
    ['some', { reach: 'some', open: [rival], wounded: [] }],
    ['none', { reach: 'none', open: [], wounded: [] }],
    ['wound', { reach: 'none', open: [], wounded: [rival] }],
  ] as const;
  return (
    <ul className="target-legend" aria-hidden>
      {samples.map(([name, target]) => (
        <li key={name}>
          <svg viewBox="-20 -20 40 40">
            <TargetMark {...target} />
          </svg>
          {t(`melee.legend.${name}`)}
        </li>
      ))}
    </ul>
  );
}
