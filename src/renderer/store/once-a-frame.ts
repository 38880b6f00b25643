import type { View } from '../../machine/api/view';

/** Runs the latest `draw` that it was given, just before the page is next painted. */
export type BeforePaint = (draw: () => void) => void;

/** A hidden page gets no frames, but a screen reader still listens to it, so there nothing waits. */
export function watchFrames(): BeforePaint {
  const requestFrame = requestAnimationFrame.bind(window);
  let due: (() => void) | undefined;
  function drawNow(): void {
    const draw = due;
    due = undefined;
    draw?.();
  }
  document.addEventListener('visibilitychange', drawNow);
  return (draw) => {
    due = draw;
    if (document.hidden) drawNow();
    else requestFrame(drawNow);
  };
}

/** While this stays the same a View only adds to the last, so speech can tell both from the later. */
function stretchOf({ screen, notice }: View): string | undefined {
  if (screen.kind !== 'match' && screen.kind !== 'race' && screen.kind !== 'melee')
    return undefined;
  const number = screen.kind === 'race' ? screen.round : screen.number;
  return JSON.stringify([screen.kind, number, screen.link.status, notice?.id]);
}

const awaitsAnswer = (view: View | undefined): boolean =>
  view?.screen.kind === 'match' && view.screen.state === 'AttackWait';

/**
 * During a game, draws only the latest View of each frame, in time for that frame. Anything else
 * is drawn at once, after the View that was waiting. A shot waits one frame more, since drawing it
 * would hold up an answer that is close behind. That answer takes its place, and is drawn at once.
 */
export function onceAFrame(
  draw: (view: View | 'stopped') => void,
  beforePaint: BeforePaint,
): (view: View | 'stopped') => void {
  let waiting: View | undefined;
  let stretch: string | undefined;
  function drawWaiting(): void {
    const view = waiting;
    waiting = undefined;
    if (view) draw(view);
  }
  function drawNextFrame(): void {
    beforePaint(drawWaiting);
  }

  return (view) => {
    const earlier = stretch;
    stretch = view === 'stopped' ? undefined : stretchOf(view);
    if (view !== 'stopped' && stretch !== undefined && stretch === earlier) {
      const followsShot = awaitsAnswer(waiting);
      waiting = view;
      if (awaitsAnswer(view)) beforePaint(drawNextFrame);
      else if (followsShot) drawWaiting();
      else beforePaint(drawWaiting);
    } else {
      drawWaiting();
      draw(view);
    }
  };
}
