import { controlAround, intercept, isTouch, swallow } from './controls';
import type { Holds } from './hold';

/** A finger that is back on a cell sooner than this has not waited to see where it aimed. */
const DOUBLE_TAP_MS = 250;

/** Drops a click or a tap that was meant for whatever was in that place before. */
export function guardPointer(holds: Holds): void {
  /** Where the first click of a double click, or the only one, went down. */
  let origin: Element | undefined;
  let pressed: Element | undefined;
  let stray = false;
  let byTouch = false;

  intercept('pointerdown', (event) => {
    pressed = controlAround(event.target);
    byTouch = isTouch(event);
    stray = holds.isHeld(pressed, 'pointer');
  });

  // Only this event counts clicks. A tap sends it once the finger has lifted.
  intercept('mousedown', (event) => {
    const control = controlAround(event.target);
    if (event.detail <= 1) origin = pressed;
    if (!control || event.detail === 0) return;
    if (origin?.isConnected === false) holds.hold(control, 'pointer');
    stray ||= holds.isHeld(control, 'pointer');
    // With the focus, the control would get the keys that follow the press.
    if (stray) event.preventDefault();
  });

  intercept('click', (event) => {
    // A key or a screen reader counts no clicks. It names its control, and cannot miss.
    if (stray && event.detail > 0) swallow(event);
    else if (byTouch && pressed?.matches('[role=gridcell]')) {
      holds.hold(pressed, 'pointer', DOUBLE_TAP_MS);
    }
    stray = false;
  });
}
