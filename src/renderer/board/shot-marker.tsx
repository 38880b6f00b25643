import type { ReactNode } from 'react';
import type { ShotResult } from '../../game/shots';
import './shot-marker.css';

type Drawn = ShotResult | 'clear';

export const BLAST =
  'M0-14 2.4-5.8 9.9-9.9 5.8-2.4 14 0 5.8 2.4 9.9 9.9 2.4 5.8 0 14-2.4 5.8' +
  '-9.9 9.9-5.8 2.4-14 0-5.8-2.4-9.9-9.9-2.4-5.8Z';

/** A ripple, a ring, a star and a cross: they differ by shape, so they read without colour. */
const SHAPES: Record<Drawn, ReactNode> = {
  clear: <path d="M-8 0q4-5 8 0t8 0" />,
  miss: (
    <>
      <circle className="mark-ring" r="9" />
      <circle r="3.4" />
    </>
  ),
  hit: (
    <>
      <path d={BLAST} />
      <circle r="3.6" />
    </>
  ),
  sunk: <path d="M-6-6 6 6M6-6-6 6" />,
};

export function ShotMarker({ result }: { result: Drawn }): ReactNode {
  return (
    <svg className={`mark mark-${result}`} viewBox="-20 -20 40 40" aria-hidden>
      {SHAPES[result]}
    </svg>
  );
}
