import { useState, type ReactNode } from 'react';
import { formatCell } from '../../../game/cell';
import type { Odds } from '../../../game/odds/odds';
import { sentence } from '../../../game/sentence';
import type { MatchView } from '../../../machine/api/view';
import { useActions } from '../../store/use-actions';
import { cellDisplays } from '../../board/cell-display';
import { likeliestCells, percent, type Heat } from '../../board/heat';
import { HeatScale } from '../../board/heat-map';
import { toElements, t } from '../../text/language';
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
          {toElements(
            sentence(ties.length > 0 ? 'coach.likeliest-tied' : 'coach.likeliest', {
              cell: formatCell(cell),
              chance: percent(heat.chances[cell] ?? 0),
            }),
          )}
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
        <span className="display">{t('coach.title')}</span>
      </Switch>
      <div className="small muted">{heat ? <Advice heat={heat} /> : t('coach.purpose')}</div>
    </section>
  );
}
