import { SIZE } from '../../../game/cell';
import type { Point } from '../geometry';
import { drawSmoke } from './fire';
import { progress, type Effect } from './paint';

/** Water and smoke rise this many cells above the top row. */
export const HEADROOM = 1.5;
/** A wider canvas is slow to fill without a GPU, and looks no better in motion. */
const MOST_PIXELS = 1000;
/** The smoke slows to a stop when the player has done nothing for this long. */
const IDLE_MS = 3500;
const SLOWING_MS = 1200;
/** Smoke is slow, so it needs fewer frames than the other effects. */
const SMOKE_FRAME_MS = 40;
const SIGNS_OF_LIFE = ['pointermove', 'keydown'] as const;

export interface Stage {
  /** Does nothing while the window is hidden or motion is reduced. Says whether it will show. */
  play(effect: Effect, delay: number): boolean;
  setWounds(wounds: readonly Point[]): void;
  close(): void;
}

const mayMove = (): boolean =>
  !document.hidden && document.documentElement.dataset.motion !== 'reduced';

/** Draws a board's effects on its canvas, and asks for frames only while something moves. */
export function openStage(canvas: HTMLCanvasElement): Stage {
  const pen = canvas.getContext('2d');
  let playing: { readonly effect: Effect; readonly start: number }[] = [];
  let wounds: readonly Point[] = [];
  let frame: number | undefined;
  let smokeTime = 0;
  let drawnAt = 0;
  let stirredAt = -Infinity;

  function draw(now: number): void {
    if (!pen) return;
    const scale = canvas.width / SIZE;
    pen.setTransform(scale, 0, 0, scale, 0, HEADROOM * scale);
    pen.clearRect(0, -HEADROOM, SIZE, SIZE + HEADROOM + 1);
    for (const wound of wounds) drawSmoke(pen, wound, smokeTime);
    for (const { effect, start } of playing) if (now >= start) effect.draw(pen, now - start);
    drawnAt = now;
  }

  function onFrame(): void {
    const now = performance.now();
    const isMoving = mayMove();
    const wind = isMoving ? 1 - progress(now - stirredAt, IDLE_MS - SLOWING_MS, IDLE_MS) : 0;
    const isSmoking = wounds.length > 0 && wind > 0;
    if (playing.length > 0 || !isSmoking || now - drawnAt >= SMOKE_FRAME_MS) {
      playing = playing.filter(({ effect, start }) => isMoving && now < start + effect.ms);
      smokeTime += wind * Math.min(now - drawnAt, 2 * SMOKE_FRAME_MS);
      draw(now);
    }
    frame = playing.length > 0 || isSmoking ? requestAnimationFrame(onFrame) : undefined;
  }

  function redraw(): void {
    frame ??= requestAnimationFrame(onFrame);
  }

  function stir(): void {
    stirredAt = performance.now();
    if (wounds.length > 0 && mayMove()) redraw();
  }

  const sizes = new ResizeObserver(([entry]) => {
    const width = (entry?.contentRect.width ?? 0) * devicePixelRatio;
    canvas.width = Math.min(MOST_PIXELS, Math.round(width));
    canvas.height = Math.round(canvas.width * (1 + HEADROOM / SIZE));
    if (wounds.length > 0) draw(performance.now());
  });
  sizes.observe(canvas);
  for (const type of SIGNS_OF_LIFE) addEventListener(type, stir, { passive: true });

  return {
    play(effect, delay) {
      if (!mayMove()) return false;
      stirredAt = performance.now();
      playing.push({ effect, start: stirredAt + delay });
      redraw();
      return true;
    },
    setWounds(next) {
      if (next.length > 0 || wounds.length > 0) redraw();
      wounds = next;
    },
    close() {
      if (frame !== undefined) cancelAnimationFrame(frame);
      sizes.disconnect();
      for (const type of SIGNS_OF_LIFE) removeEventListener(type, stir);
    },
  };
}
