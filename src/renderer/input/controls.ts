/** Whatever acts when pressed. A ship that is being placed can always be moved back. */
export const CONTROLS = [
  'button',
  'summary',
  'a[href]',
  'input:is([type=radio], [type=checkbox])',
  '.board:not([data-mode=placing]) [role=gridcell]',
].join();

export const controlAround = (target: EventTarget | null): Element | undefined =>
  target instanceof Element ? (target.closest(CONTROLS) ?? undefined) : undefined;

/** The media query for a device whose main pointer is a finger. */
export const TOUCH_SCREEN = '(pointer: coarse)';

/** A finger or a pen: neither can point at a cell without pressing it. */
export const isTouch = ({ pointerType }: { pointerType: string }): boolean =>
  pointerType === 'touch' || pointerType === 'pen';

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Hears an event before any part of the page does. */
export function intercept<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  addEventListener(type, listener, { capture: true });
}

/** Whether a key that is pressed here is text. */
export const takesText = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches(
    'textarea, select, input:not([type=radio], [type=checkbox], [type=range], [type=file])',
  );
