import { memo, type ReactNode } from 'react';
import type { Ship } from '../../game/ship';
import { sunkShips, type Shot } from '../../game/shots';
import { PlacedShip } from '../board/placed-ship';

interface FleetPictureProps {
  shots: readonly Shot[];
  /** The whole fleet, if it is known. */
  fleet: readonly Ship[] | undefined;
}

/** The ships that can be seen on a board: its wrecks, and the rest of a fleet that is known. */
export const FleetPicture = memo(function FleetPicture(props: FleetPictureProps): ReactNode {
  const sunk = sunkShips(props.shots);
  return (props.fleet ?? sunk).map((ship) => (
    <PlacedShip
      key={ship.index}
      ship={ship}
      look={sunk.some(({ index }) => index === ship.index) ? 'sunk' : 'afloat'}
    />
  ));
});
