import type { Cell } from '../../../game/cell';
import { cornerOf, type Point } from '../geometry';

/** A canvas on which one unit is one cell, so that every effect scales with its board. */
export type Pen = CanvasRenderingContext2D;

/** A drawing that depends on its age alone, so a dropped frame changes nothing that follows. */
export interface Effect {
  readonly ms: number;
  readonly draw: (pen: Pen, age: number) => void;
}

export const TURN = 2 * Math.PI;

export function centreOf(cell: Cell): Point {
  const { x, y } = cornerOf(cell);
  return { x: x + 0.5, y: y + 0.5 };
}

/** How far `age` is from `from` to `to`: 0 before, and 1 after. */
export const progress = (age: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (age - from) / (to - from)));

export const easeOut = (share: number): number => 1 - (1 - share) ** 3;

/** From 0 up to 1 and down again, as a thrown thing goes. */
export const arc = (share: number): number => 4 * share * (1 - share);

export const between = (low: number, high: number): number => low + Math.random() * (high - low);

export const mix = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** The point at a distance from another, and then `lift` above the water. */
export const away = ({ x, y }: Point, angle: number, distance: number, lift = 0): Point => ({
  x: x + Math.cos(angle) * distance,
  y: y + Math.sin(angle) * distance - lift,
});

export const above = ({ x, y }: Point, lift: number): Point => ({ x, y: y - lift });

/** Particles that go off in all directions, roughly evenly. */
export function around<T>(count: number, make: () => T): (T & { angle: number })[] {
  return Array.from({ length: count }, (_, index) => ({
    ...make(),
    angle: ((index + Math.random()) / count) * TURN,
  }));
}

export function disc(pen: Pen, at: Point, radius: number, colour: string, alpha = 1): void {
  if (radius <= 0 || alpha <= 0) return;
  pen.globalAlpha = Math.min(1, alpha);
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(at.x, at.y, radius, 0, TURN);
  pen.fill();
}

/** Strokes the path that the pen holds. */
export function stroke(pen: Pen, width: number, colour: string, alpha = 1): void {
  if (width <= 0 || alpha <= 0) return;
  pen.globalAlpha = Math.min(1, alpha);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = 'round';
  pen.stroke();
}

export function line(
  pen: Pen,
  from: Point,
  to: Point,
  width: number,
  colour: string,
  alpha = 1,
): void {
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
  stroke(pen, width, colour, alpha);
}

/** A ring that spreads to `reach`, thinning and fading, as `share` goes from 0 to 1. */
export function ripple(pen: Pen, at: Point, reach: number, share: number, colour: string): void {
  if (share <= 0 || share >= 1) return;
  pen.beginPath();
  pen.arc(at.x, at.y, reach * (0.15 + 0.85 * easeOut(share)), 0, TURN);
  stroke(pen, 0.02 + 0.1 * (1 - share) ** 2, colour, 0.9 * (1 - share));
}

/** A soft light. Its colour is written `#rrggbb`. */
export function glow(
  pen: Pen,
  { x, y }: Point,
  radius: number,
  colour: string,
  alpha: number,
): void {
  if (radius <= 0 || alpha <= 0) return;
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, colour);
  light.addColorStop(0.45, `${colour}70`);
  light.addColorStop(1, `${colour}00`);
  pen.globalAlpha = Math.min(1, alpha);
  pen.fillStyle = light;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** A jagged flash, with a point for each ray. */
export function star(
  pen: Pen,
  at: Point,
  rays: readonly { angle: number; reach: number }[],
  size: number,
  colour: string,
): void {
  if (size <= 0) return;
  pen.globalAlpha = 1;
  pen.fillStyle = colour;
  pen.beginPath();
  for (const { angle, reach } of rays) {
    const root = away(at, angle - TURN / rays.length / 2, size * 0.36);
    const tip = away(at, angle, size * reach);
    pen.lineTo(root.x, root.y);
    pen.lineTo(tip.x, tip.y);
  }
  pen.fill();
}
