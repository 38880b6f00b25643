import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { inEnglish } from '../../../../../locales/english';
import { formatCell } from '../../../../game/cell';
import type { Fleet } from '../../../../game/fleet';
import type { Result } from '../../../../game/result';
import { marginOf, type Placement, type Ship } from '../../../../game/ship';
import type { MatchView } from '../../../../machine/api/view';
import { useActions } from '../../../store/use-actions';
import { Board } from '../../../board/board';
import { cellDisplays } from '../../../board/cell-display';
import { PlacedShip } from '../../../board/placed-ship';
import { BoardPanel } from '../../../board/board-panel';
import { IntentButton } from '../../../ui/intent-button';
import { SetupPanel } from './setup-panel';
import { SavedFleet, SavedFleetNote } from './saved-fleet';
import { DropPreview } from './drop-preview';
import { heldCorner, dropResult } from './drag';
import { usePlacing } from './use-placing';
import './setup.css';

function describeLanding({ name }: Ship, landing: Result<Placement>): string {
  if (!landing.ok) return inEnglish(landing);
  const { cell, orientation } = landing.value;
  return `The ${name} fits at ${formatCell(cell)}, ${orientation === 'h' ? 'across' : 'down'}.`;
}

export function Setup({ match, fleet }: { match: MatchView; fleet: Fleet }): ReactNode {
  const { send } = useActions();
  const { rules, savedFleet } = match;
  const { grip, release, board } = usePlacing(rules, fleet);
  const landing = grip && dropResult(rules, fleet, grip);
  const resting = fleet.filter(({ index }) => index !== grip?.ship.index);
  const faces = cellDisplays([], fleet, 'water', rules.touching ? [] : resting.flatMap(marginOf));

  function shuffle(): void {
    release();
    send({ type: 'random' });
  }

  return (
    <>
      <BoardPanel title="Your fleet" ships={rules.ships} sunk={[]}>
        <Board label="Your fleet" faces={faces} mode="placing" {...board}>
          {grip && landing && (
            <DropPreview grip={grip} legal={landing.ok} margin={!rules.touching} />
          )}
          {/* One list, so that a dropped ship keeps its element and glides to its berth. */}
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
        <div className="row">
          <button type="button" className="grow" onClick={shuffle}>
            <Dices /> Random
          </button>
          <IntentButton intent={{ type: 'ready' }} className="primary grow">
            Ready
          </IntentButton>
        </div>
        {savedFleet && <SavedFleet savedFleet={savedFleet} onReplace={release} />}
      </SetupPanel>
    </>
  );
}
