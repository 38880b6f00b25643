import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCell } from '../../game/cell';
import type { Fleet } from '../../game/fleet';
import type { Result } from '../../game/result';
import type { Placement, Ship } from '../../game/ship';
import type { MatchView } from '../../machine/view';
import { useActions } from '../actions';
import { Board } from '../board/board';
import { facesOf } from '../board/faces';
import { UNIT, transformTo } from '../board/geometry';
import { PlacedShip } from '../board/placed-ship';
import { Station } from '../board/station';
import { IntentButton } from '../controls/intent-button';
import { Briefing } from './briefing';
import { heldCorner, landingCorner, landingOf, type Grip } from './grip';
import { usePlacing } from './use-placing';
import './setup.css';

function Ghost({ grip, legal }: { grip: Grip; legal: boolean }): ReactNode {
  const { length, orientation } = grip.ship;
  return (
    <rect
      className="ghost"
      data-legal={legal}
      width={length * UNIT}
      height={UNIT}
      rx="5"
      style={{ transform: transformTo(landingCorner(grip), orientation) }}
    />
  );
}

function describeLanding({ name }: Ship, landing: Result<Placement>): string {
  if (!landing.ok) return landing.message;
  const { cell, orientation } = landing.value;
  return `The ${name} fits at ${formatCell(cell)}, ${orientation === 'h' ? 'across' : 'down'}.`;
}

export function Setup({ match, fleet }: { match: MatchView; fleet: Fleet }): ReactNode {
  const { send } = useActions();
  const { grip, release, board } = usePlacing(match.rules, fleet);
  const landing = grip && landingOf(match.rules, fleet, grip);
  const resting = fleet.filter(({ index }) => index !== grip?.ship.index);

  function shuffle(): void {
    release();
    send({ type: 'random' });
  }

  return (
    <>
      <Station title="Your fleet" ships={match.rules.ships} sunk={[]}>
        <Board label="Your fleet" faces={facesOf([], fleet, 'water')} mode="placing" {...board}>
          {grip && landing && <Ghost grip={grip} legal={landing.ok} />}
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
      </Station>
      <Briefing match={match}>
        <p className="landing small" aria-live="polite" data-legal={landing?.ok}>
          {grip && landing && describeLanding(grip.ship, landing)}
        </p>
        <div className="row">
          <button type="button" className="grow" onClick={shuffle}>
            <Dices /> Random
          </button>
          <IntentButton intent={{ type: 'ready' }} className="primary grow">
            Ready
          </IntentButton>
        </div>
      </Briefing>
    </>
  );
}
