import type { ReactNode } from 'react';
import './plot.css';

export interface PlotProps {
  /** What the chart says, for those who cannot see it. */
  label: string;
  /** `y` runs from 0 at the top to 100. */
  ticks: readonly { readonly y: number; readonly text: string }[];
  /** SVG in a box of 100 by 100. */
  children: ReactNode;
}

/** The ticks are HTML, since text would stretch with the drawing. */
export function Plot({ label, ticks, children }: PlotProps): ReactNode {
  return (
    <div className="plot-area" role="img" aria-label={label}>
      {ticks.map(({ y, text }) => (
        <span key={text} className="plot-tick" style={{ top: `${String(y)}%` }}>
          {text}
        </span>
      ))}
      <svg className="plot" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
        {ticks.map(({ y, text }) => (
          <line key={text} className="plot-rule" x2="100" y1={y} y2={y} />
        ))}
        {children}
      </svg>
    </div>
  );
}
