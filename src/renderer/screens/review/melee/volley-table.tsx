import type { ReactNode } from 'react';
import { formatCell } from '../../../../game/cell';
import { sum } from '../../../../game/vector';
import type { MeleeReview } from '../../../../machine/api/history-view';
import { formatCount, formatSigned } from '../../../text/format';
import { shownName, t } from '../../../text/language';
import { isOpenedFile } from '../subject';
import { describeFate } from './melee-text';

const AT_THE_END = ['player', 'place', 'points', 'total'] as const;
const IN_A_VOLLEY = ['player', 'pick', 'hits', 'points'] as const;

interface Row {
  readonly player: number;
  readonly note?: string;
  readonly cells: readonly ReactNode[];
}

function finalRows({ players }: MeleeReview): Row[] {
  const last = players.length + 1;
  return [...players.entries()]
    .sort(([, a], [, b]) => (a.place ?? last) - (b.place ?? last))
    .map(([player, standing]) => ({
      player,
      note: describeFate(standing),
      cells: [standing.place, standing.points, standing.total].map((figure) =>
        figure === undefined ? undefined : formatCount(figure),
      ),
    }));
}

/** In the boards' order, so that no row moves from one volley to the next. */
function volleyRows({ players, volleys }: MeleeReview, step: number): Row[] {
  const picks = volleys.slice(0, step + 1).flat();
  return players.map((standing, player) => {
    const pick = volleys[step]?.find((one) => one.player === player);
    const earned = picks.filter((one) => one.player === player).map(({ points }) => points);
    const points = (
      <>
        {!!pick?.points && <strong className="gain">{formatSigned(pick.points)}</strong>}{' '}
        {formatCount(sum(earned))}
      </>
    );
    return {
      player,
      note: pick ? undefined : describeFate(standing),
      cells: [pick && formatCell(pick.cell), pick && formatCount(pick.hits), points],
    };
  });
}

/** The final standings, or each player's pick in one volley and their points after it. */
export function VolleyTable({ review, step }: { review: MeleeReview; step: number }): ReactNode {
  const isEnd = step === review.volleys.length;
  return (
    <table className="volley-table panel" aria-label={t('melee-review.standings')}>
      <thead>
        <tr className="label">
          {(isEnd ? AT_THE_END : IN_A_VOLLEY).map((column) => (
            <th key={column} scope="col">
              {t(`melee-review.column.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(isEnd ? finalRows(review) : volleyRows(review, step)).map(({ player, note, cells }) => {
          const { name = '', me } = review.players[player] ?? {};
          return (
            <tr key={player} aria-current={me && !isOpenedFile(review)}>
              <th scope="row" className="truncated">
                <bdi>{shownName(name)}</bdi> <span className="small muted">{note}</span>
              </th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
