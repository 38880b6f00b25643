import type { ReactNode } from 'react';
import type { ShipName } from '../../game/rules';
import './ship-art.css';

interface TurretProps {
  x: number;
  size: number;
  facing: 'bow' | 'stern';
}

function Turret({ x, size, facing }: TurretProps): ReactNode {
  const across = facing === 'bow' ? size : -size;
  return (
    <g transform={`matrix(${[across, 0, 0, size, x, 20].join(' ')})`}>
      <path className="ship-line" d="M3-2h11M3 2h11" />
      <path className="ship-top" d="M-3-5.5h5l4 2.5v6l-4 2.5h-5a6.5 6.5 0 0 1 0-11Z" />
    </g>
  );
}

/** Each class from above, bow to the right, forty units to a cell. */
const DRAWINGS: Record<ShipName, ReactNode> = {
  Carrier: (
    <>
      <path
        className="ship-hull ship-flight-deck"
        d="M5 10l22-1 6-4h112l8 4 30 2 13 5v8l-13 5-62 2-10 4H58l-6-4-47-1Z"
      />
      <path className="ship-runway" d="M14 21h170" />
      <rect className="ship-top" x="104" y="6.5" width="32" height="7.5" rx="2" />
      <rect className="ship-deck" x="121" y="8.5" width="9" height="3.5" rx="1" />
      <path
        className="ship-top"
        d="M50 12l-5-1-4-4v4l-3 1 3 1v4l4-4ZM72 12l-5-1-4-4v4l-3 1 3 1v4l4-4Z"
      />
    </>
  ),
  Battleship: (
    <>
      <path
        className="ship-hull"
        d="M4 20c0-8 10-13 36-13h62c24 0 42 6 55 13-13 7-31 13-55 13H40C14 33 4 28 4 20Z"
      />
      <path className="ship-deck" d="M48 14l6-3h26l10 5v8l-10 5H54l-6-3Z" />
      <circle className="ship-funnel" cx="59" cy="20" r="3.6" />
      <rect className="ship-top" x="70" y="14.5" width="11" height="11" rx="2.5" />
      <Turret x={33} size={1.15} facing="stern" />
      <Turret x={102} size={1.15} facing="bow" />
      <Turret x={127} size={0.95} facing="bow" />
    </>
  ),
  Cruiser: (
    <>
      <path
        className="ship-hull"
        d="M5 13l15-3.5h56c16 0 30 5 41 10.5-11 5.5-25 10.5-41 10.5H20L5 27Z"
      />
      <rect className="ship-deck" x="38" y="13.5" width="37" height="13" rx="3" />
      <circle className="ship-funnel" cx="45" cy="20" r="2.8" />
      <circle className="ship-funnel" cx="54" cy="20" r="2.8" />
      <path className="ship-top" d="M62 15.5h7l3 3v3l-3 3h-7Z" />
      <Turret x={26} size={0.9} facing="stern" />
      <Turret x={87} size={0.9} facing="bow" />
    </>
  ),
  Submarine: (
    <>
      <path
        className="ship-hull"
        d="M5 12l11 6c10-4 20-7 34-7h50c10 0 16 4 16 9s-6 9-16 9H50c-14 0-24-3-34-7L5 28Z"
      />
      <path className="ship-line" d="M28 20h26M96 20h10M76 12.5v15" />
      <rect className="ship-deck" x="60" y="15.5" width="28" height="9" rx="4.5" />
      <circle className="ship-top" cx="80" cy="20" r="2" />
    </>
  ),
  Destroyer: (
    <>
      <path className="ship-hull" d="M5 14l4-2.5h39L77 20l-29 8.5H9L5 26Z" />
      <path className="ship-line" d="M11 16v8M15 16v8" />
      <rect className="ship-deck" x="20" y="15" width="23" height="10" rx="2.5" />
      <circle className="ship-funnel" cx="26" cy="20" r="2.4" />
      <rect className="ship-top" x="33" y="16.5" width="7" height="7" rx="1.5" />
      <Turret x={52} size={0.75} facing="bow" />
    </>
  ),
  'Patrol boat': (
    <>
      <path className="ship-hull" d="M5 13h15c7 0 12 3 16 7-4 4-9 7-16 7H5Z" />
      <rect className="ship-deck" x="10" y="16" width="14" height="8" rx="2" />
      <rect className="ship-top" x="17" y="17.5" width="5" height="5" rx="1" />
    </>
  ),
};

/** `revealed` is a ship that the shooter could not see. */
export type ShipLook = 'afloat' | 'sunk' | 'revealed' | 'lifted';

export function ShipArt({ name, look }: { name: ShipName; look: ShipLook }): ReactNode {
  return (
    <g className="ship" data-look={look}>
      {DRAWINGS[name]}
    </g>
  );
}
