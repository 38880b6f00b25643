import type { ReactNode } from 'react';
import { sum } from '../../../game/vector';
import type { WinChances } from '../../../machine/api/history-view';
import { percent } from '../../board/heat';
import { formatCount, formatDecimal } from '../../text/format';
import { t, toElements } from '../../text/language';
import { CourseChart, type Stepping } from './course-chart';
import { chanceFor } from './score-text';
import type { Shooter, Side } from './subject';

/** So that a few small slips are not drawn as a cliff. */
const LEAST_SCALE = 5;

export function WinChart(
  props: Stepping & WinChances & { shooters: readonly Shooter[] },
): ReactNode {
  const { order, chances, shooters, ...stepping } = props;
  const { chosen, step } = stepping;
  const heightsOf = (side: Side): number[] => chances.map((chance) => chanceFor(side, chance));
  const positions = [...order.flatMap((by, at) => (by === chosen.side ? [at] : [])), order.length];
  const own = heightsOf(chosen.side);
  const backToFront = [...shooters.filter((one) => one !== chosen), chosen];
  return (
    <CourseChart
      {...stepping}
      title={t('review.chart.winning')}
      legend={
        <div className="course-chart-keys row">
          {shooters.map(({ side, player }) => (
            <span key={side} className="key" data-side={side}>
              <span className="truncated">{toElements(player)}</span>{' '}
              <strong>{percent(heightsOf(side)[positions[step] ?? 0] ?? 0)}</strong>
            </span>
          ))}
        </div>
      }
      label={t('review.chart.winning-spoken', {
        player: chosen.shooting.name,
        start: percent(own[0] ?? 0),
        lowest: percent(Math.min(...own)),
        highest: percent(Math.max(...own)),
        end: percent(own.at(-1) ?? 0),
      })}
      ticks={[1, 0.5, 0].map((chance) => ({ y: 100 - chance * 100, text: percent(chance) }))}
      lines={backToFront.map(({ side }) => ({ side, heights: heightsOf(side) }))}
      positions={positions}
    />
  );
}

/** A racer never sees the others' shots, so a round has no chance of winning to draw. */
export function LostShotsChart(stepping: Stepping): ReactNode {
  const { side, shooting } = stepping.chosen;
  const costs = shooting.judged.map(({ cost }) => cost);
  const positions = [...costs.keys(), costs.length];
  const lost = positions.map((fired) => sum(costs.slice(0, fired)));
  const top = Math.max(LEAST_SCALE, Math.ceil(sum(costs)));
  return (
    <CourseChart
      {...stepping}
      title={t('review.chart.lost')}
      label={t('review.chart.lost-spoken', {
        half: formatDecimal(lost[Math.floor(costs.length / 2)] ?? 0),
        end: formatDecimal(shooting.skillCost),
      })}
      ticks={[top, 0].map((shots) => ({ y: 100 - (shots / top) * 100, text: formatCount(shots) }))}
      lines={[{ side, heights: lost.map((shots) => shots / top) }]}
      positions={positions}
    />
  );
}
