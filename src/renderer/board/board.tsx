import {
  useEffect,
  useRef,
  useState,
  type DOMAttributes,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type Ref,
  type SyntheticEvent,
} from 'react';
import { ROW_LETTERS, SIZE, cellAt, rowOf, type Cell } from '../../game/cell';
import { TOUCH_SCREEN, isTouch } from '../input/controls';
import { BoardCell } from './board-cell';
import type { CellDisplay } from './cell-display';
import { UNIT, cursorAfter } from './geometry';
import { describeChance, type Heat } from './heat';
import { HeatMap } from './heat-map';
import { LINES, AxisLabels } from './axis-labels';
import { Crosshair, CellOutline, TouchSight } from './crosshair';
import { useTapToAim } from './use-tap-to-aim';
import './board.css';

const SIDE = String(SIZE * UNIT);
export const VIEW_BOX = `0 0 ${SIDE} ${SIDE}`;
export const SEA_LINES = LINES.slice(1)
  .map((line) => String(line * UNIT))
  .map((at) => `M${at} 0v${SIDE}M0 ${at}h${SIDE}`)
  .join('');

interface BoardProps {
  label: string;
  /** One for each cell, row by row. */
  cells: readonly CellDisplay[];
  /** What the pointer does here now. A board with a mode has the accent frame. */
  mode?: 'placing' | 'aiming' | 'watching';
  heat?: Heat;
  /** For each cell, what a screen reader says after its name, in place of its chance. */
  descriptions?: readonly (string | undefined)[];
  /** Takes the focus as it appears, if nothing else has it. */
  autoFocus?: boolean;
  /** The pointer or the keyboard has come to a cell. */
  onAim?: (cell: Cell, by: 'pointer' | 'keyboard') => void;
  /** While aiming, a finger's first tap on a cell only aims, and its second chooses. */
  onChoose?: (cell: Cell, by: 'pointer' | 'keyboard') => void;
  /** Too small for a finger to aim on. */
  isSmall?: boolean;
  /** For gestures that outlast a cell, such as a drag. */
  gestures?: DOMAttributes<HTMLElement>;
  /** SVG drawn on the sea, beneath the marks. */
  children?: ReactNode;
  /** Drawn over the marks. It takes no input. */
  overlay?: ReactNode;
  /** The sea without its cells, which can be shaken and leave every target where it was. */
  pictureRef?: Ref<HTMLDivElement>;
}

function cellOf({ target }: SyntheticEvent): Cell | undefined {
  const cell = target instanceof HTMLElement ? target.dataset.cell : undefined;
  return cell === undefined ? undefined : Number(cell);
}

/** Draws what it is told and reports gestures; it knows no rules. It is one tab stop. */
export function Board(props: BoardProps): ReactNode {
  const { label, cells, mode, heat, autoFocus, onAim, onChoose, gestures, children } = props;
  const { overlay, pictureRef, descriptions, isSmall } = props;
  const grid = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<Cell>(0);
  const [pointedAt, setPointedAt] = useState<Cell>();
  const tapped = useTapToAim(mode === 'aiming' && !isSmall, cells);
  const pressedByTouch = useRef(false);
  const aim = tapped.cell ?? pointedAt;

  const aiming = mode === 'aiming' && aim !== undefined;
  const isOpen = (cell: Cell): boolean => cells[cell]?.mark === 'unexplored';

  useEffect(() => {
    if (!autoFocus || document.activeElement !== document.body) return;
    // On a touch screen, the keyboard's cursor would pass for an aim that nobody took.
    if (matchMedia(TOUCH_SCREEN).matches) return;
    grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }, [autoFocus]);

  function aimAt(cell: Cell | undefined, by: 'pointer' | 'keyboard'): void {
    setPointedAt(cell);
    if (by === 'keyboard') tapped.setCell(undefined);
    if (cell !== undefined) onAim?.(cell, by);
  }

  function choose(cell: Cell, by: 'pointer' | 'keyboard'): void {
    tapped.setCell(undefined);
    onChoose?.(cell, by);
  }

  function onClick(event: MouseEvent): void {
    const cell = cellOf(event);
    if (cell === undefined) return;
    // A screen reader counts no clicks. It names its cell, and cannot miss.
    const isTap = pressedByTouch.current && event.detail > 0;
    if (isTap && cell !== tapped.cell) tapped.setCell(cell);
    else choose(cell, 'pointer');
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const next = cursorAfter(event.key, cursor);
    if (next !== undefined) {
      event.preventDefault();
      grid.current?.querySelector<HTMLElement>(`[data-cell="${String(next)}"]`)?.focus();
    } else if (event.key === 'Enter' || event.key === ' ') {
      event.preventDefault();
      if (!event.repeat) choose(cursor, 'keyboard');
    }
  }

  return (
    <div className="board" data-mode={mode} data-placing={mode === 'placing' || undefined}>
      <AxisLabels aim={aim} />
      <div className="sea" data-aimed-row={aiming ? ROW_LETTERS[rowOf(aim)] : undefined}>
        <div ref={pictureRef} className="sea-picture">
          <svg viewBox={VIEW_BOX} aria-hidden>
            <path className="sea-lines" d={SEA_LINES} />
            <HeatMap heat={heat} cells={cells} aim={aim}>
              {children}
              {aiming && !heat && <Crosshair cell={aim} open={isOpen(aim)} />}
              {aiming && heat && isOpen(aim) && <CellOutline cell={aim} />}
            </HeatMap>
            {tapped.cell !== undefined && <TouchSight key={tapped.cell} cell={tapped.cell} />}
          </svg>
        </div>
        <div
          ref={grid}
          role="grid"
          aria-label={label}
          onKeyDown={onKeyDown}
          onFocus={(event) => {
            setCursor(cellOf(event) ?? cursor);
            if (event.target.matches(':focus-visible')) aimAt(cellOf(event), 'keyboard');
          }}
          onBlur={() => {
            setPointedAt(undefined);
          }}
          onPointerOver={(event) => {
            if (!isTouch(event)) aimAt(cellOf(event), 'pointer');
          }}
          onPointerLeave={() => {
            setPointedAt(undefined);
          }}
          onPointerDownCapture={(event) => {
            pressedByTouch.current = isTouch(event);
          }}
          onClick={onClick}
          {...gestures}
        >
          {LINES.map((row) => (
            <div key={row} role="row">
              {cells.slice(row * SIZE, (row + 1) * SIZE).map((display, column) => {
                const cell = cellAt(row, column);
                const place = { cell, isCursor: cell === cursor, isAimed: aiming && cell === aim };
                const chance = heat && isOpen(cell) ? describeChance(heat, cell) : undefined;
                return (
                  <BoardCell
                    key={cell}
                    {...display}
                    {...place}
                    description={descriptions?.[cell] ?? chance}
                  />
                );
              })}
            </div>
          ))}
        </div>
        {overlay}
      </div>
    </div>
  );
}
