import { useState, type ReactNode } from 'react';
import { formatCell } from '../../../game/cell';
import type { Odds } from '../../../game/odds/odds';
import type { MatchView } from '../../../machine/api/view';
import { useActions } from '../../store/use-actions';
import { cellDisplays } from '../../board/cell-display';
import { likeliestCells, percent, type Heat } from '../../board/heat';
import { HeatScale } from '../../board/heat-map';
import { Switch } from '../../ui/switch';
import './coach.css';

/** The last odds stay up while the next are worked out, so that the map does not flicker. */
export function useCoachHeat({ coach, state, ending, shots }: MatchView): Heat | undefined {
  const [held, setHeld] = useState<Odds>();
  const odds = coach?.on && state !== 'Setup' && !ending ? (coach.odds ?? held) : undefined;
  if (odds !== held) setHeld(odds);
  if (!odds) return undefined;

  const mine = shots.filter(({ by }) => by === 'me');
  const likeliest = likeliestCells(odds.cells, cellDisplays(mine, [], 'unexplored'));
  return { chances: odds.cells, likeliest, exact: odds.exact };
}

function Advice({ heat }: { heat: Heat }): ReactNode {
  const [cell, ...ties] = heat.likeliest;
  return (
    <>
      <HeatScale exact={heat.exact} />
      {cell !== undefined && (
        <p className="truncated">
          Likeliest: <strong>{formatCell(cell)}</strong>,{' '}
          <strong>{percent(heat.chances[cell] ?? 0)}</strong>
          {ties.length > 0 && ' (tied)'}
        </p>
      )}
    </>
  );
}

export function CoachCard({ on, heat }: { on: boolean; heat: Heat | undefined }): ReactNode {
  const { send } = useActions();
  return (
    <section className="coach card panel">
      <Switch
        on={on}
        onChange={(next) => {
          send({ type: 'prefer', change: { coach: next } });
        }}
      >
        <span className="display">Coach</span>
      </Switch>
      <div className="small muted">
        {heat ? <Advice heat={heat} /> : 'Shows the chance of a hit on each cell in enemy waters.'}
      </div>
    </section>
  );
}
