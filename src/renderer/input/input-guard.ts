import { holdArrivals } from './arrivals';
import { createHolds } from './hold';
import { guardKeys } from './key-guard';
import { guardPointer } from './pointer-guard';
import { catchStrayTyping } from './stray-typing';

/**
 * Sees to it that a press reaches only the control that it was meant for. It watches the whole
 * page, so no screen or button has to take part.
 */
export function guardInput(): void {
  const holds = createHolds();
  // First, so that a press finds a control held even if that has not been drawn yet.
  holdArrivals(holds);
  guardPointer(holds);
  guardKeys(holds);
  catchStrayTyping();
}
