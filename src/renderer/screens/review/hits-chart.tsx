import type { PointerEvent, ReactNode } from 'react';
import { fleetSize } from '../../../game/rules';
import type { RatedReview, ReviewView } from '../../../machine/api/history-view';
import { percent } from '../../board/heat';
import { formatCount } from '../../text/format';
import { t, toElements, toText } from '../../text/language';
import { Plot } from '../../ui/plot';
import type { Shooter } from './subject';
import { describeHits, expectedOf, hitsOf, lineOf } from './hits-series';
import { stepAcross } from './step-keys';
import './hits-chart.css';

/** Room for expected hits beyond a whole fleet, set at once so that the scale never moves. */
const HEADROOM = 1.2;

interface HitsChartProps {
  review: ReviewView<RatedReview>;
  shooters: readonly Shooter[];
  chosen: Shooter;
  step: number;
  onStep: (step: number) => void;
}

function Hits({ review, shooters, chosen, columns }: HitsChartProps & { columns: number }) {
  const all = fleetSize(review.rules);
  const top = all * HEADROOM;
  const ticks = [0, 10, all].map((hits) => ({ y: 100 - (hits / top) * 100, text: String(hits) }));
  const backToFront = [...shooters.filter((one) => one !== chosen), chosen];
  const label = shooters.map(({ player, shooting }) => describeHits(player, shooting));
  return (
    <Plot label={toText(label)} ticks={ticks}>
      {backToFront.map(({ side, shooting }) => (
        <g
          key={side}
          className="hits-chart-lines"
          data-side={side}
          data-chosen={side === chosen.side}
        >
          <polyline points={lineOf(expectedOf(shooting), columns, top)} data-expected />
          <polyline points={lineOf(hitsOf(shooting), columns, top)} />
        </g>
      ))}
    </Plot>
  );
}

function Chances({ chosen: { side, shooting }, columns }: { chosen: Shooter; columns: number }) {
  const { rated } = shooting;
  const likeliest = rated.filter((shot) => shot.cell === shot.likeliest).length;
  const label = t('review.chart.chances-spoken', { count: likeliest, shots: rated.length });
  const ticks = [
    { y: 0, text: percent(1) },
    { y: 100, text: formatCount(0) },
  ];
  const bar = (index: number, chance: number) => ({
    x: ((index + 0.12) / columns) * 100,
    width: 76 / columns,
    y: 100 - chance * 100,
    height: chance * 100,
  });
  return (
    <Plot label={label} ticks={ticks}>
      {rated.map(({ chance, likeliestChance }, index) => (
        <g key={index} data-side={side}>
          <rect className="hits-chart-offered" {...bar(index, likeliestChance)} />
          <rect className="hits-chart-taken" {...bar(index, chance)} />
        </g>
      ))}
    </Plot>
  );
}

/** Hits against expected hits, above each shot's chance against the likeliest. */
export function HitsChart(props: HitsChartProps): ReactNode {
  const { review, shooters, chosen, step, onStep } = props;
  const columns = Math.max(...shooters.map(({ shooting }) => shooting.shots.length));
  const across = (shots: number): string => `${String((shots / columns) * 100)}%`;

  function scrub({ buttons, clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons === 1) onStep(stepAcross((clientX - left) / width, columns));
  }

  if (columns === 0) {
    return <p className="hits-chart-empty panel muted">{t('result.no-shots')}</p>;
  }
  return (
    <section className="hits-chart panel">
      <header className="row">
        <h2>{t('review.chart.hits')}</h2>
        {shooters.map(({ side, player }) => (
          <span key={side} className="key" data-side={side}>
            <span className="truncated">{toElements(player)}</span>
          </span>
        ))}
        <span className="key" data-key="expected">
          {t('review.legend.expected')}
        </span>
      </header>
      <Hits {...props} columns={columns} />
      <header className="row">
        <h2>{review.exact ? t('review.chart.chances') : t('review.chart.estimated-chances')}</h2>
        <span className="key" data-key="taken" data-side={chosen.side}>
          {t('review.legend.chosen')}
        </span>
        <span className="key" data-key="offered">
          {t('review.legend.likeliest')}
        </span>
      </header>
      <Chances chosen={chosen} columns={columns} />
      {/* The slider does the same for the keyboard. */}
      <div className="hits-chart-scrubber" onPointerDown={scrub} onPointerMove={scrub}>
        {step < chosen.shooting.shots.length && (
          <>
            <span style={{ left: across(step), width: across(1) }} />
            <span style={{ left: across(step), width: across(1) }} />
          </>
        )}
      </div>
    </section>
  );
}
