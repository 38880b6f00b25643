import { controlAround, intercept, swallow } from './controls';
import type { Holds } from './hold';

const isPress = ({ key }: KeyboardEvent): boolean => key === 'Enter' || key === ' ';

/** Drops an Enter or a Space that was meant for whatever had the focus before. */
export function guardKeys(holds: Holds): void {
  let focused: EventTarget | null = null;
  /** Where the key that is down was first pressed, unless it was dropped there. */
  let origin: Element | undefined;

  // Its records are only ever taken while a change is being made.
  const page = new MutationObserver(() => undefined);
  page.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['open', 'data-turn'],
  });

  /** The page moved the focus, not the player: a control or a dialog went or came, or a turn passed. */
  function isHandedTo(control: Element): boolean {
    const brings = ({ type, addedNodes }: MutationRecord): boolean =>
      type === 'attributes' || [...addedNodes].some((node) => node.contains(control));
    return (focused instanceof Node && !focused.isConnected) || page.takeRecords().some(brings);
  }

  intercept('focusin', ({ target }) => {
    const control = controlAround(target);
    if (control && isHandedTo(control)) holds.hold(control, 'keyboard');
    focused = target;
  });

  intercept('keydown', (event) => {
    if (!isPress(event)) return;
    const control = controlAround(event.target);
    const stray = holds.isHeld(control, 'keyboard') || (event.repeat && control !== origin);
    origin = stray ? undefined : control;
    if (!control || !stray) return;
    swallow(event);
    // A run of presses is one gesture, however long it goes on.
    holds.hold(control, 'keyboard');
  });

  // A button answers Space as the key comes up.
  intercept('keyup', (event) => {
    const control = controlAround(event.target);
    if (isPress(event) && control && control !== origin) swallow(event);
  });
}
