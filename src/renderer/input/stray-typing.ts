import { parseCell } from '../../game/cell';
import { takesText } from './controls';

/** A box in a closed drawer cannot take the focus, so it does not count. */
function boxFor(what: 'words' | 'cells'): HTMLInputElement | null {
  const box = document.querySelector<HTMLInputElement>(`input[data-takes=${what}]:read-write`);
  return box?.offsetParent ? box : null;
}

/** A letter or a digit, or the start of one. Control with Alt is AltGr, which some letters need. */
function isTyping({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return !metaKey && ctrlKey === altKey && /^([\p{L}\p{N}@]|Dead|Process)$/u.test(key);
}

function retype(box: HTMLInputElement, text: string): void {
  box.setRangeText(text, 0, box.value.length, 'end');
  box.dispatchEvent(new InputEvent('input', { bubbles: true }));
}

/**
 * Typing that begins on a board or a button goes on in a text box, so its spaces press nothing.
 * It goes to the chat if there is one, unless it starts like a cell. Escape goes back.
 */
export function catchStrayTyping(): void {
  let detour: { from: HTMLElement; box: HTMLInputElement } | undefined;

  addEventListener('keydown', (event) => {
    const { target, key, defaultPrevented, isComposing } = event;
    if (defaultPrevented || isComposing || !(target instanceof HTMLElement)) return;
    if (key === 'Escape' && target === detour?.box) detour.from.focus();
    if (takesText(target) || !isTyping(event)) return;
    const box = boxFor('words') ?? boxFor('cells');
    if (!box) return;
    box.focus();
    detour = { from: target, box };
  });

  addEventListener('input', ({ target }) => {
    const cells = boxFor('cells');
    if (!cells || target !== detour?.box || target === cells) return;
    const { from, box } = detour;
    const text = box.value;
    if (!parseCell(text).ok || text.length > 2) return;
    cells.focus();
    detour = { from, box: cells };
    retype(box, '');
    retype(cells, text);
  });

  addEventListener('focusout', () => {
    detour = undefined;
  });
}
