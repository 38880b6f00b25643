import type { ReactNode } from 'react';
import type { HistoryTotals } from '../../../machine/api/history-view';
import { formatCount, formatDecimal } from '../../text/format';
import { t } from '../../text/language';
import { Plot } from '../../ui/plot';

/** Round figures either side of the means. Never so close that noise would look like a trend. */
export function trendRange(trend: readonly number[]): { low: number; high: number } {
  const low = Math.floor(Math.min(...trend) / 5) * 5;
  return { low, high: Math.max(low + 10, Math.ceil(Math.max(...trend) / 5) * 5) };
}

function TrendChart({ trend }: { trend: readonly number[] }): ReactNode {
  const { low, high } = trendRange(trend);
  const points = trend.map((mean, index) =>
    [(index / (trend.length - 1)) * 100, ((high - mean) / (high - low)) * 100].join(),
  );
  const ticks = [
    { y: 0, text: String(high) },
    { y: 100, text: String(low) },
  ];
  const [first, last] = [formatDecimal(trend.at(0) ?? 0), formatDecimal(trend.at(-1) ?? 0)];
  return (
    <Plot label={t('totals.trend-spoken', { first, last })} ticks={ticks}>
      <polygon className="trend-fill" points={`0,100 ${points.join(' ')} 100,100`} />
      <polyline className="trend-line" points={points.join(' ')} />
      <path className="trend-dots" d={points.map((point) => `M${point}h.001`).join('')} />
    </Plot>
  );
}

export function Totals({ totals }: { totals: HistoryTotals }): ReactNode {
  const { games, wins, losses, meanShots, trend } = totals;
  const figures = [
    [t('totals.matches'), formatCount(games)],
    [t('totals.wins'), formatCount(wins)],
    [t('totals.losses'), formatCount(losses)],
    [t('totals.mean-shots'), meanShots === undefined ? '–' : formatDecimal(meanShots)],
  ];
  return (
    <section className="totals" aria-label={t('totals.label')}>
      <dl className="panel">
        {figures.map(([title, figure]) => (
          <div key={title}>
            <dt className="label">{title}</dt>
            <dd className="headline-figure">{figure}</dd>
          </div>
        ))}
      </dl>
      <div className="trend panel">
        <p className="label">{t('totals.trend')}</p>
        {trend.length > 1 ? (
          <TrendChart trend={trend} />
        ) : (
          <p className="small muted">{t('totals.no-trend')}</p>
        )}
      </div>
    </section>
  );
}
