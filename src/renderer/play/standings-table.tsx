import type { ReactNode } from 'react';
import type { PlayerIndex } from '../../game/melee/battle';
import { formatSigned } from '../text/format';
import { shownName, t } from '../text/language';
import { Emblem } from './emblem';
import './standings-table.css';

export interface Standing {
  readonly player: PlayerIndex;
  readonly name: string;
  readonly me: boolean;
  /** Out of the running. */
  readonly out: boolean;
  /** In the latest volley. */
  readonly last: number;
  /** In this melee. */
  readonly points: number;
  /** Over all melees. */
  readonly total: number;
}

/** A melee's points, best first. Totals are left out until they differ from the points. */
export function StandingsTable({ standings }: { standings: readonly Standing[] }): ReactNode {
  const hasTotals = standings.some(({ points, total }) => points !== total);
  const ranked = [...standings].sort(
    (a, b) => Number(a.out) - Number(b.out) || b.points - a.points,
  );
  return (
    <table className="standings-table" aria-label={t('melee.standings')}>
      <thead>
        <tr>
          <th scope="col" className="display">
            {t('melee.standings')}
          </th>
          <th scope="col">{t('melee.column.last')}</th>
          <th scope="col">{t('melee.column.points')}</th>
          {hasTotals && <th scope="col">{t('melee.column.total')}</th>}
        </tr>
      </thead>
      <tbody>
        {ranked.map(({ player, name, me, out, last, points, total }) => (
          <tr key={player} data-me={me} data-out={out}>
            <th scope="row">
              <span className="row">
                <Emblem player={player} />
                <bdi className="truncated" title={shownName(name)}>
                  {me ? t('log.you') : shownName(name)}
                </bdi>
              </span>
            </th>
            <td className="standings-last">{last > 0 && formatSigned(last)}</td>
            <td>
              <strong>{points}</strong>
            </td>
            {hasTotals && <td className="muted">{total}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
