import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type ComponentProps,
  type PointerEvent,
} from 'react';
import { flushSync } from 'react-dom';
import type { Cell } from '../../../game/cell';
import type { Fleet } from '../../../game/fleet';
import type { Rules } from '../../../game/rules';
import { sentence } from '../../../game/sentence';
import type { Ship } from '../../../game/ship';
import { useActions } from '../../store/use-actions';
import type { Board } from '../../board/board';
import { cellUnder, cornerOf, pointIn, type Point } from '../../board/geometry';
import { isTouch, takesText } from '../../input/controls';
import { shortcutOf } from '../../input/shortcuts';
import { carryTo, gripAt, dropResult, turnGrip, type DraggedShip } from './drag';

/** In cells: a press that strays less than this is a click or a tap. */
const DRAG_THRESHOLD = { mouse: 0.2, touch: 0.35 };

interface Gestures {
  readonly grip: DraggedShip | undefined;
  /** The ship that a finger last tapped, which a tap on the water moves. */
  readonly chosen: Ship | undefined;
  /** Lets go of the ship in hand, which goes back. */
  readonly release: () => void;
  /** Puts the ship in hand down where it is shown. If it does not fit, it stays in hand. */
  readonly putDown: () => boolean;
  readonly board: Pick<ComponentProps<typeof Board>, 'onAim' | 'onChoose' | 'gestures'>;
}

interface Press {
  readonly from: Point;
  readonly cell: Cell;
  /** Missing on the water. */
  readonly grip: DraggedShip | undefined;
  readonly by: keyof typeof DRAG_THRESHOLD;
}

const pointOf = (event: PointerEvent): Point =>
  pointIn(event.currentTarget.getBoundingClientRect(), event);

/** Turns the pointer's and the keyboard's gestures into `move` and `turn` Intents. */
export function usePlacing(rules: Rules, fleet: Fleet, isLocked = false): Gestures {
  const { send, showError } = useActions();
  const [grip, setGrip] = useState<DraggedShip>();
  const [chosenIndex, setChosenIndex] = useState<number>();
  const chosen = isLocked ? undefined : fleet.find(({ index }) => index === chosenIndex);
  const press = useRef<Press>(undefined);
  const aim = useRef<{ cell: Cell; by: 'pointer' | 'keyboard' }>(undefined);

  function release(): void {
    press.current = undefined;
    setGrip(undefined);
    setChosenIndex(undefined);
  }

  function drop(held: DraggedShip): void {
    const landing = dropResult(rules, fleet, held);
    if (landing.ok) send({ type: 'move', ship: held.ship.index, ...landing.value });
    else showError(sentence('placing.went-back', { why: landing }));
  }

  function putDown(): boolean {
    if (!grip) return true;
    const landing = dropResult(rules, fleet, grip);
    if (!landing.ok) {
      showError(sentence('placing.still-lifted', { why: landing }));
      return false;
    }
    drop(grip);
    release();
    return true;
  }

  function lookAway(by: 'pointer' | 'keyboard'): void {
    if (aim.current?.by === by) aim.current = undefined;
  }

  function turn(about: Cell | undefined): void {
    const ship = about === undefined ? undefined : gripAt(fleet, about)?.ship;
    if (grip) setGrip(turnGrip(grip));
    else if (ship) send({ type: 'turn', ship: ship.index, about });
  }

  function tap({ cell, grip: pressed, by }: Press): void {
    if (pressed) turn(cell);
    else if (chosen) drop(carryTo(rules, fleet, chosen, cell));
    if (by === 'touch') setChosenIndex(pressed?.ship.index);
  }

  // On the document, so that R turns the ship under the pointer wherever the focus is.
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { target } = event;
    if (takesText(target) || (target instanceof Element && target.closest('dialog'))) return;
    if (event.key === 'Escape') release();
    if (isLocked || shortcutOf(event) !== 'turn') return;
    event.preventDefault();
    if (!event.repeat) turn(aim.current?.cell);
  });
  useEffect(() => {
    document.addEventListener('keydown', onKeyDown);
    return () => {
      document.removeEventListener('keydown', onKeyDown);
    };
  }, []);

  const board: Gestures['board'] = {
    onAim(cell, by) {
      aim.current = { cell, by };
      if (grip && by === 'keyboard' && !press.current) setGrip({ ...grip, at: cornerOf(cell) });
    },
    onChoose(cell, by) {
      if (by === 'pointer' || press.current) return;
      if (grip) drop(grip);
      setGrip(grip ? undefined : gripAt(fleet, cell));
    },
    gestures: {
      onPointerDown(event) {
        if (event.button !== 0 || event.ctrlKey || !event.isPrimary) return;
        const by = isTouch(event) ? 'touch' : 'mouse';
        if (grip || by === 'mouse') release();
        const from = pointOf(event);
        const cell = cellUnder(from);
        const pressed = cell === undefined ? undefined : gripAt(fleet, cell);
        if (cell === undefined || (!pressed && by === 'mouse')) return;
        press.current = { from, cell, grip: pressed, by };
        event.currentTarget.setPointerCapture(event.pointerId);
      },
      onPointerMove(event) {
        if (!press.current || !event.isPrimary) return;
        const { from, grip: pressed, by } = press.current;
        const to = pointOf(event);
        const [right, down] = [to.x - from.x, to.y - from.y];
        if (!grip && Math.hypot(right, down) < DRAG_THRESHOLD[by]) return;
        if (!pressed) {
          release();
          return;
        }
        const at = { x: pressed.at.x + right, y: pressed.at.y + down };
        // React may put off a move, and the drop that follows must not see the grip before it.
        flushSync(() => {
          setGrip({ ...(grip ?? pressed), at });
        });
      },
      onPointerUp({ isPrimary }) {
        const ended = press.current;
        if (!ended || !isPrimary) return;
        release();
        if (grip) drop(grip);
        else tap(ended);
      },
      onPointerCancel: release,
      onMouseLeave() {
        lookAway('pointer');
      },
      onBlurCapture() {
        lookAway('keyboard');
      },
      onContextMenu(event) {
        event.preventDefault();
        // A finger that rests on a ship asks for this menu too.
        if (press.current?.by !== 'touch') turn(aim.current?.cell);
      },
    },
  };

  return { grip, chosen, release, putDown, board: isLocked ? {} : board };
}
