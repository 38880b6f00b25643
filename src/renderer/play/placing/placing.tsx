import { BookmarkCheck, BookmarkPlus, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCell } from '../../../game/cell';
import type { Fleet } from '../../../game/fleet';
import type { Result } from '../../../game/result';
import { shipName, type Rules } from '../../../game/rules';
import { marginOf, type Placement, type Ship } from '../../../game/ship';
import type { SavedFleetView } from '../../../machine/api/view';
import { useActions } from '../../store/use-actions';
import { Board } from '../../board/board';
import { cellDisplays } from '../../board/cell-display';
import { PlacedShip } from '../../board/placed-ship';
import { BoardPanel, boardTitles } from '../../board/board-panel';
import { toText, t } from '../../text/language';
import { FleetPicker, SavedFleetNote } from './fleet-picker';
import { ChosenFrame, DropPreview } from './drop-preview';
import { heldCorner, dropResult } from './drag';
import { usePlacing } from './use-placing';
import './placing.css';
import './placing-handheld.css';

function describeLanding(ship: Ship, landing: Result<Placement>): string {
  if (!landing.ok) return toText(landing);
  const { cell, orientation } = landing.value;
  return t(`setup.fits.${orientation}`, { ship: shipName(ship), cell: formatCell(cell) });
}

interface PlacingProps {
  rules: Rules;
  fleet: Fleet;
  savedFleet: SavedFleetView | undefined;
  /** The player has pressed Ready, so the ships stay where they are. */
  isReady?: boolean;
  /** The placer's name, where two share the screen. Neither may save a fleet, for the other to find. */
  owner?: string;
  /** What the panel beside the board holds, above its buttons. */
  children: ReactNode;
}

/** The board on which ships are placed, and the panel with Ready. */
export function Placing(props: PlacingProps): ReactNode {
  const { rules, fleet, savedFleet, isReady, owner, children } = props;
  const { send } = useActions();
  const { grip, chosen, release, putDown, board } = usePlacing(rules, fleet, isReady);
  const landing = grip && dropResult(rules, fleet, grip);
  const resting = fleet.filter(({ index }) => index !== grip?.ship.index);
  const cells = cellDisplays([], fleet, 'water', rules.touching ? [] : resting.flatMap(marginOf));
  const titles = boardTitles('own', owner);

  function save(): void {
    if (putDown()) send({ type: 'save-fleet' });
  }

  function ready(): void {
    if (!isReady && putDown()) send({ type: 'ready' });
  }

  return (
    <>
      <BoardPanel {...titles} ships={rules.ships} sunk={[]}>
        <Board label={titles.title} cells={cells} mode={isReady ? undefined : 'placing'} {...board}>
          {grip && landing && (
            <DropPreview grip={grip} legal={landing.ok} margin={!rules.touching} />
          )}
          {chosen && !grip && <ChosenFrame ship={chosen} />}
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
      <section className="setup-panel panel">
        <div className="setup-info">{children}</div>
        <div className="setup-remark small" aria-live="polite">
          {grip && landing ? (
            <p className="landing" data-legal={landing.ok}>
              {describeLanding(grip.ship, landing)}
            </p>
          ) : chosen ? (
            <p>{t('touch.chosen', { ship: shipName(chosen) })}</p>
          ) : (
            savedFleet && <SavedFleetNote savedFleet={savedFleet} />
          )}
        </div>
        <div className="setup-actions">
          {!isReady && <FleetPicker savedFleet={savedFleet} onPick={release} />}
          <div className="row">
            {!isReady && owner === undefined && (
              <button type="button" className="quiet" onClick={save}>
                {savedFleet?.saved?.placed ? <BookmarkCheck /> : <BookmarkPlus />} {t('setup.save')}
              </button>
            )}
            <button type="button" className="primary grow" aria-disabled={isReady} onClick={ready}>
              <Check /> {t('setup.ready')}
            </button>
          </div>
        </div>
      </section>
    </>
  );
}
