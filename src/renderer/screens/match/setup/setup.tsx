import { BookmarkCheck, BookmarkPlus, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCell } from '../../../../game/cell';
import type { Fleet } from '../../../../game/fleet';
import type { Result } from '../../../../game/result';
import { shipName } from '../../../../game/rules';
import { marginOf, type Placement, type Ship } from '../../../../game/ship';
import type { MatchView } from '../../../../machine/api/view';
import { useActions } from '../../../store/use-actions';
import { Board } from '../../../board/board';
import { cellDisplays } from '../../../board/cell-display';
import { PlacedShip } from '../../../board/placed-ship';
import { BoardPanel } from '../../../board/board-panel';
import { toText, t } from '../../../text/language';
import { SetupPanel } from './setup-panel';
import { FleetPicker, SavedFleetNote } from './fleet-picker';
import { DropPreview } from './drop-preview';
import { heldCorner, dropResult } from './drag';
import { usePlacing } from './use-placing';
import './setup.css';

function describeLanding(ship: Ship, landing: Result<Placement>): string {
  if (!landing.ok) return toText(landing);
  const { cell, orientation } = landing.value;
  return t(`setup.fits.${orientation}`, { ship: shipName(ship), cell: formatCell(cell) });
}

export function Setup({ match, fleet }: { match: MatchView; fleet: Fleet }): ReactNode {
  const { send } = useActions();
  const { rules, savedFleet } = match;
  const { grip, release, putDown, board } = usePlacing(rules, fleet);
  const landing = grip && dropResult(rules, fleet, grip);
  const resting = fleet.filter(({ index }) => index !== grip?.ship.index);
  const cells = cellDisplays([], fleet, 'water', rules.touching ? [] : resting.flatMap(marginOf));

  function save(): void {
    if (putDown()) send({ type: 'save-fleet' });
  }

  function ready(): void {
    if (putDown()) send({ type: 'ready' });
  }

  return (
    <>
      <BoardPanel
        title={t('board.title.own')}
        shipsLabel={t('board.ships.own')}
        ships={rules.ships}
        sunk={[]}
      >
        <Board label={t('board.title.own')} cells={cells} mode="placing" {...board}>
          {grip && landing && (
            <DropPreview grip={grip} legal={landing.ok} margin={!rules.touching} />
          )}
          {/* One list, so that a dropped ship keeps its element and glides to its place. */}
          {[
            ...resting.map((ship) => <PlacedShip key={ship.index} ship={ship} look="afloat" />),
            grip && (
              <PlacedShip
                key={grip.ship.index}
                ship={grip.ship}
                look="lifted"
                corner={heldCorner(grip)}
              />
            ),
          ]}
        </Board>
      </BoardPanel>
      <SetupPanel match={match}>
        <div className="setup-remark small" aria-live="polite">
          {grip && landing ? (
            <p className="landing" data-legal={landing.ok}>
              {describeLanding(grip.ship, landing)}
            </p>
          ) : (
            savedFleet && <SavedFleetNote savedFleet={savedFleet} />
          )}
        </div>
        <FleetPicker savedFleet={savedFleet} onPick={release} />
        <div className="row">
          <button type="button" className="quiet" onClick={save}>
            {savedFleet?.saved?.placed ? <BookmarkCheck /> : <BookmarkPlus />} {t('setup.save')}
          </button>
          <button type="button" className="primary grow" onClick={ready}>
            <Check /> {t('setup.ready')}
          </button>
        </div>
      </SetupPanel>
    </>
  );
}
