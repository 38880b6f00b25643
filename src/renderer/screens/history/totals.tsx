import type { ReactNode } from 'react';
import type { HistoryTotals } from '../../../machine/api/history-view';
import { Plot } from '../../ui/plot';
import { describeTrend, trendRange } from './trend';

function TrendChart({ trend }: { trend: readonly number[] }): ReactNode {
  const { low, high } = trendRange(trend);
  const points = trend.map((mean, index) =>
    [(index / (trend.length - 1)) * 100, ((high - mean) / (high - low)) * 100].join(),
  );
  const ticks = [
    { y: 0, text: String(high) },
    { y: 100, text: String(low) },
  ];
  return (
    <Plot label={describeTrend(trend)} ticks={ticks}>
      <polygon className="trend-fill" points={`0,100 ${points.join(' ')} 100,100`} />
      <polyline className="trend-line" points={points.join(' ')} />
      <path className="trend-dots" d={points.map((point) => `M${point}h.001`).join('')} />
    </Plot>
  );
}

export function Totals({ totals }: { totals: HistoryTotals }): ReactNode {
  const { games, wins, losses, meanShots, trend } = totals;
  const figures = {
    Matches: games.toLocaleString('en'),
    Wins: wins.toLocaleString('en'),
    Losses: losses.toLocaleString('en'),
    'Mean shots to win': meanShots?.toFixed(1) ?? '–',
  };
  return (
    <section className="totals" aria-label="Totals">
      <dl className="panel">
        {Object.entries(figures).map(([title, figure]) => (
          <div key={title}>
            <dt className="label">{title}</dt>
            <dd className="headline-figure">{figure}</dd>
          </div>
        ))}
      </dl>
      <div className="trend panel">
        <p className="label">Shots to win, oldest to latest. Fewer is better.</p>
        {trend.length > 1 ? (
          <TrendChart trend={trend} />
        ) : (
          <p className="small muted">The trend appears once you have sunk two five-ship fleets.</p>
        )}
      </div>
    </section>
  );
}
