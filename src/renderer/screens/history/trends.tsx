import { useState, type ReactNode } from 'react';
import { sum } from '../../../game/vector';
import type { SkillPoint } from '../../../machine/api/history-view';
import { formatCount, formatDateTime, formatDecimal } from '../../text/format';
import { t } from '../../text/language';
import { Plot } from '../../ui/plot';
import { SegmentedControl } from '../../ui/segmented-control';
import './trends.css';

const CHARTS = ['skill', 'shots'] as const;
const AVERAGED_GAMES = 5;

/** Round figures either side of the means. Never so close that noise would look like a trend. */
export function trendRange(trend: readonly number[]): { low: number; high: number } {
  const low = Math.floor(Math.min(...trend) / 5) * 5;
  return { low, high: Math.max(low + 10, Math.ceil(Math.max(...trend) / 5) * 5) };
}

export function runningMeans(values: readonly number[]): number[] {
  return values.map((_, index) => {
    const latest = values.slice(0, index + 1).slice(-AVERAGED_GAMES);
    return sum(latest) / latest.length;
  });
}

interface TrendChartProps {
  label: string;
  /** Two or more, oldest first. */
  dots: readonly number[];
  line: readonly number[];
  /** What each dot says when it is pointed at. */
  titles?: readonly string[];
}

function TrendChart({ label, dots, line, titles }: TrendChartProps): ReactNode {
  const { low, high } = trendRange(dots);
  const pointOf = (value: number, index: number): string =>
    [(index / (dots.length - 1)) * 100, ((high - value) / (high - low)) * 100].join();
  const points = line.map(pointOf).join(' ');
  const ticks = [
    { y: 0, text: formatCount(high) },
    { y: 100, text: formatCount(low) },
  ];
  return (
    <Plot label={label} ticks={ticks}>
      <polygon className="trend-fill" points={`0,100 ${points} 100,100`} />
      <polyline className="trend-line" points={points} />
      {dots.map((value, index) => (
        <path key={index} className="trend-dot" d={`M${pointOf(value, index)}h.001`}>
          {titles && <title>{titles[index]}</title>}
        </path>
      ))}
    </Plot>
  );
}

function SkillChart({ skill }: { skill: readonly SkillPoint[] }): ReactNode {
  if (skill.length < 2) return <p className="trend-empty small muted">{t('trend.skill.empty')}</p>;
  const dots = skill.map(({ shotsLost }) => shotsLost);
  const line = runningMeans(dots);
  const earliest = line[Math.min(AVERAGED_GAMES, Math.floor(line.length / 2)) - 1] ?? 0;
  const [first, last] = [formatDecimal(earliest), formatDecimal(line.at(-1) ?? 0)];
  const titles = skill.map(({ endedAt, shotsLost }) =>
    t('trend.skill.match', { date: formatDateTime(endedAt), shots: formatDecimal(shotsLost) }),
  );
  const label = t('trend.skill.spoken', { games: skill.length, first, last });
  return (
    <>
      <TrendChart label={label} dots={dots} line={line} titles={titles} />
      <p className="trend-keys row muted">
        <span data-key="dot">{t('trend.skill.dot')}</span>
        <span data-key="line">
          {t('trend.skill.line', { games: Math.min(AVERAGED_GAMES, dots.length), shots: last })}
        </span>
      </p>
    </>
  );
}

function ShotsChart({ trend }: { trend: readonly number[] }): ReactNode {
  if (trend.length < 2) return <p className="trend-empty small muted">{t('trend.shots.empty')}</p>;
  const [first, last] = [formatDecimal(trend.at(0) ?? 0), formatDecimal(trend.at(-1) ?? 0)];
  return <TrendChart label={t('trend.shots.spoken', { first, last })} dots={trend} line={trend} />;
}

interface TrendsProps {
  /** Missing while it is being worked out. */
  skill: readonly SkillPoint[] | undefined;
  shotsToWin: readonly number[];
}

export function Trends({ skill, shotsToWin }: TrendsProps): ReactNode {
  const [chart, setChart] = useState<(typeof CHARTS)[number]>('skill');
  return (
    <section className="trend panel" aria-label={t('trend.label')}>
      <div className="row">
        <p className="label grow">{t(`trend.${chart}.caption`)}</p>
        <SegmentedControl
          label={t('trend.choice')}
          choices={CHARTS}
          nameOf={(choice) => t(`trend.${choice}.name`)}
          value={chart}
          onChange={setChart}
        />
      </div>
      {chart === 'shots' ? (
        <ShotsChart trend={shotsToWin} />
      ) : (
        skill && <SkillChart skill={skill} />
      )}
    </section>
  );
}
