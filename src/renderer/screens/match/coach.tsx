import type { ReactNode } from 'react';
import { formatCell } from '../../../game/cell';
import type { Odds } from '../../../game/odds/odds';
import { sentence } from '../../../game/sentence';
import type { Shot } from '../../../game/shots';
import type { MatchView } from '../../../machine/api/view';
import { useActions } from '../../store/use-actions';
import { cellDisplays } from '../../board/cell-display';
import { likeliestCells, percent, type Heat } from '../../board/heat';
import { HeatScale } from '../../board/heat-map';
import { toElements, t } from '../../text/language';
import { Switch } from '../../ui/switch';
import './coach.css';

/** Blank tiles, which advise nothing and keep the sea from flashing through between two maps. */
const THINKING: Heat = { chances: [], likeliest: [], exact: true };

export function heatAfter(fired: readonly Shot[], odds: Odds | undefined): Heat {
  if (!odds) return THINKING;
  const likeliest = likeliestCells(odds.cells, cellDisplays(fired, [], 'unexplored'));
  return { chances: odds.cells, likeliest, exact: odds.exact };
}

export function coachHeat({ coach, state, ending, shots }: MatchView): Heat | undefined {
  if (!coach?.on || state === 'Setup' || ending) return undefined;
  const mine = shots.filter(({ by }) => by === 'me');
  return heatAfter(mine, coach.odds);
}

export function Advice({ heat }: { heat: Heat }): ReactNode {
  if (heat === THINKING) return t('coach.thinking');
  const [cell, ...ties] = heat.likeliest;
  return (
    <>
      <HeatScale exact={heat.exact} />
      {cell !== undefined && (
        <p>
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
