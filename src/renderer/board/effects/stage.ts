import { SIZE, type Cell } from '../../../game/cell';
import { drawSmoke } from './fire';
import { centreOf, progress } from './motion';
import type { Effect } from './paint';
import { FLIGHT_MS } from './timing';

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
  setWounds(cells: readonly Cell[]): void;
  close(): void;
}

const mayMove = (): boolean =>
  !document.hidden && document.documentElement.dataset.motion !== 'reduced';

/** A canvas can be handed over only once, but in development React opens each stage twice. */
const surfaces = new WeakMap<HTMLCanvasElement, OffscreenCanvas>();

/** Off screen, a frame goes straight to the compositor, and the page is not painted again for it. */
function surfaceOf(canvas: HTMLCanvasElement): OffscreenCanvas | HTMLCanvasElement {
  if (typeof OffscreenCanvas === 'undefined') return canvas;
  const surface = surfaces.get(canvas) ?? canvas.transferControlToOffscreen();
  surfaces.set(canvas, surface);
  return surface;
}

/** Draws a board's effects on its canvas, and asks for frames only while something moves. */
export function openStage(canvas: HTMLCanvasElement): Stage {
  const surface = surfaceOf(canvas);
  const pen = surface.getContext('2d');
  let playing: { readonly effect: Effect; readonly start: number }[] = [];
  /** When each began to smoke. */
  let wounds = new Map<Cell, number>();
  let frame: number | undefined;
  let smokeTime = 0;
  let drawnAt = 0;
  let stirredAt = -Infinity;

  function draw(now: number): void {
    if (!pen) return;
    const scale = surface.width / SIZE;
    pen.setTransform(scale, 0, 0, scale, 0, HEADROOM * scale);
    pen.clearRect(0, -HEADROOM, SIZE, SIZE + HEADROOM + 1);
    for (const [cell, since] of wounds) {
      drawSmoke(pen, centreOf(cell), smokeTime, progress(now - since, FLIGHT_MS, 3 * FLIGHT_MS));
    }
    for (const { effect, start } of playing) if (now >= start) effect.draw(pen, now - start);
    drawnAt = now;
  }

  function onFrame(): void {
    const now = performance.now();
    const isMoving = mayMove();
    const wind = isMoving ? 1 - progress(now - stirredAt, IDLE_MS - SLOWING_MS, IDLE_MS) : 0;
    const isSmoking = wounds.size > 0 && wind > 0;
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
    if (wounds.size > 0 && mayMove()) redraw();
  }

  const sizes = new ResizeObserver(([entry]) => {
    const width = (entry?.contentRect.width ?? 0) * devicePixelRatio;
    surface.width = Math.min(MOST_PIXELS, Math.round(width));
    surface.height = Math.round(surface.width * (1 + HEADROOM / SIZE));
    if (wounds.size > 0) draw(performance.now());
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
    setWounds(cells) {
      if (cells.length > 0 || wounds.size > 0) redraw();
      // With no shell on its way, a wound is an old one.
      const since = playing.length > 0 ? performance.now() : -Infinity;
      wounds = new Map(cells.map((cell) => [cell, wounds.get(cell) ?? since]));
    },
    close() {
      if (frame !== undefined) cancelAnimationFrame(frame);
      sizes.disconnect();
      for (const type of SIGNS_OF_LIFE) removeEventListener(type, stir);
    },
  };
}
