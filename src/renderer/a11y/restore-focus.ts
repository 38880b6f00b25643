import { TOUCH_SCREEN } from '../input/controls';

/** Best first. On none of them can a stray Enter fire a shot or leave a screen. */
const FOCUS_FALLBACKS = [
  // A finger has no use for the keyboard's cursor.
  ...(matchMedia(TOUCH_SCREEN).matches ? [] : ['.board[data-mode="placing"] [tabindex="0"]']),
  '.play-layout .prompt',
  'h1',
];

/**
 * When the focused element leaves the page and no screen claims the focus, gives it a place to go
 * on from. It never takes the focus from an element that has it.
 */
export function keepFocus(root: HTMLElement): void {
  let holder: EventTarget | null = null;
  root.addEventListener('focusin', ({ target }) => {
    holder = target;
  });

  new MutationObserver(() => {
    const kept = holder instanceof Node && holder.isConnected;
    if (kept || document.activeElement !== document.body) return;
    const refuge = FOCUS_FALLBACKS.map((selector) =>
      root.querySelector<HTMLElement>(selector),
    ).find(Boolean);
    if (!refuge) return;
    if (!refuge.hasAttribute('tabindex')) refuge.tabIndex = -1;
    refuge.focus({ preventScroll: true });
  }).observe(root, { subtree: true, childList: true });
}
