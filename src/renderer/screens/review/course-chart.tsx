import type { PointerEvent, ReactNode } from 'react';
import { Plot, type PlotProps } from '../../ui/plot';
import type { Shooter, Side } from './subject';
import './course-chart.css';

/** How a chart is tied to the stepper. */
export interface Stepping {
  chosen: Shooter;
  step: number;
  onStep: (step: number) => void;
}

interface CourseChartProps extends Stepping, Omit<PlotProps, 'children'> {
  title: string;
  legend?: ReactNode;

  /** Heights from 0 to 1, at every position of the game. The chosen player's line comes last. */
  lines: readonly { readonly side: Side; readonly heights: readonly number[] }[];
  /** The position that each of the chosen player's steps shows. */
  positions: readonly number[];
}

/** Lines through a game, with a mark for the step shown and a dot for each mistake. */
export function CourseChart(props: CourseChartProps): ReactNode {
  const { title, legend, label, ticks, lines, positions, chosen, step, onStep } = props;
  const own = lines.at(-1)?.heights ?? [];
  const last = Math.max(1, own.length - 1);
  const across = (position = 0): number => (position / last) * 100;
  const point = (height = 0, position = 0): string =>
    `${across(position).toFixed(2)},${(100 - height * 100).toFixed(2)}`;
  const mistakes = positions.filter((_, index) => chosen.shooting.judged[index]?.mistake);
  const now = across(positions[step]);

  function scrub({ buttons, clientX, currentTarget }: PointerEvent): void {
    if (buttons !== 1) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    const gaps = positions.map((position) => Math.abs(position / last - (clientX - left) / width));
    onStep(gaps.indexOf(Math.min(...gaps)));
  }

  return (
    <section className="course-chart panel">
      <header className="row">
        <h2>{title}</h2>
        {legend}
      </header>
      <Plot label={label} ticks={ticks}>
        <line className="course-chart-now" x1={now} x2={now} y2="100" />
        {lines.map(({ side, heights }) => (
          <polyline
            key={side}
            data-side={side}
            data-chosen={side === chosen.side}
            points={heights.map(point).join(' ')}
          />
        ))}
        {/* A line of no length is a dot that the plot cannot stretch. */}
        <path d={mistakes.map((position) => `M${point(own[position], position)}h0`).join('')} />
      </Plot>
      {/* The slider does the same for the keyboard. */}
      <div className="course-chart-scrubber" onPointerDown={scrub} onPointerMove={scrub} />
    </section>
  );
}
