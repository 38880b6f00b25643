import type { ReactNode } from 'react';
import { ROW_LETTERS, SIZE, columnOf, rowOf, type Cell } from '../../game/cell';

/** The indexes of the rows, and equally of the columns. */
export const LINES = Array.from({ length: SIZE }, (_, line) => line);

/** Hidden from screen readers, to which each cell gives its own name. */
export function AxisLabels({ aim }: { aim: Cell | undefined }): ReactNode {
  return (
    <>
      <div className="axis-labels axis-labels-columns" aria-hidden>
        {LINES.map((column) => (
          <span key={column} data-aimed={aim !== undefined && columnOf(aim) === column}>
            {column + 1}
          </span>
        ))}
      </div>
      <div className="axis-labels axis-labels-rows" translate="no" aria-hidden>
        {LINES.map((row) => (
          <span key={row} data-aimed={aim !== undefined && rowOf(aim) === row}>
            {ROW_LETTERS[row]}
          </span>
        ))}
      </div>
    </>
  );
}
