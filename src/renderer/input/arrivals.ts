import { CONTROLS, controlAround, intercept } from './controls';
import { MOMENT_MS, type Holds } from './hold';

const controlsIn = (node: Node): Element[] =>
  node instanceof Element
    ? [node, ...node.querySelectorAll(CONTROLS)].filter((element) => element.matches(CONTROLS))
    : [];

/**
 * Holds each control that a click may reach by accident: one that has appeared, moved or been
 * uncovered under the pointer, and any that arrives unasked, since a hand may be on its way there.
 */
export function holdArrivals(holds: Holds): void {
  let pointer: { x: number; y: number } | undefined;
  let pointedAt: Element | undefined;
  let askedAt = -Infinity;
  let changed = false;

  const underPointer = (): Element | undefined =>
    pointer && controlAround(document.elementFromPoint(pointer.x, pointer.y));

  function catchUp(): void {
    if (!changed) return;
    changed = false;
    const control = underPointer();
    if (control && control !== pointedAt) holds.hold(control, 'pointer');
    pointedAt = control;
  }

  function follow({ type, clientX: x, clientY: y }: PointerEvent): void {
    // Coming over something without having moved means that the page has, as in an animation.
    changed ||= type === 'pointerover' && x === pointer?.x && y === pointer.y;
    catchUp();
    pointer = { x, y };
    pointedAt = underPointer();
  }

  new MutationObserver((changes) => {
    if (!pointer) return;
    if (performance.now() - askedAt >= MOMENT_MS) {
      const arrivals = changes.flatMap(({ addedNodes }) => [...addedNodes].flatMap(controlsIn));
      for (const control of arrivals) holds.hold(control, 'pointer');
    }
    // Looking lays the page out, so it waits for the frame that has to do that anyway.
    if (!changed) requestAnimationFrame(catchUp);
    changed = true;
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['hidden', 'open'],
  });

  for (const type of ['pointerover', 'pointermove', 'pointerdown'] as const) {
    intercept(type, follow);
  }
  intercept('scroll', () => (pointedAt = underPointer()));
  intercept('click', ({ target }) => {
    // A shot asks for nothing: whoever fires it is already aiming the next.
    if (controlAround(target)?.matches(':not([role=gridcell])')) askedAt = performance.now();
  });
}
