import type { Fleet } from '../../../game/fleet';
import { shipName } from '../../../game/rules';
import { formatPlacement, type Ship } from '../../../game/ship';
import { describePlacement } from '../../commands/describe-board';
import { formatShortList } from '../../text/format';
import { t } from '../../text/language';

/** What a screen reader is told when ships have been moved. */
export function describeMoves(was: Fleet, fleet: Fleet): string[] {
  const moved = fleet.filter((ship) => {
    const earlier = was[ship.index];
    return !earlier || formatPlacement(earlier) !== formatPlacement(ship);
  });
  const placeOf = (ship: Ship) => ({ ship: shipName(ship), cells: describePlacement(ship) });
  if (moved.length > 1) {
    const ships = formatShortList(fleet.map((ship) => t('spoken.ship-at', placeOf(ship))));
    return [t('spoken.new-layout', { ships })];
  }
  return moved.map((ship) => {
    const turned = was[ship.index]?.orientation !== ship.orientation;
    return t(turned ? 'spoken.ship-turned' : 'spoken.ship-moved', placeOf(ship));
  });
}
