import { SIZE } from '../../../game/cell';
import type { Point } from '../geometry';
import { TURN, away, easeOut } from './motion';

/** A canvas on which one unit is one cell, so that every effect scales with its board. */
export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A drawing that depends on its age alone, so a dropped frame changes nothing that follows. */
export interface Effect {
  readonly ms: number;
  readonly draw: (pen: Pen, age: number) => void;
}

export function disc(pen: Pen, at: Point, radius: number, colour: string, alpha = 1): void {
  if (radius <= 0 || alpha <= 0) return;
  pen.globalAlpha = Math.min(1, alpha);
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(at.x, at.y, radius, 0, TURN);
  pen.fill();
}

/** Keeps what `draw` draws within the board. Only what is in the air may rise above it. */
export function onSea(pen: Pen, draw: () => void): void {
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, SIZE, SIZE);
  pen.clip();
  draw();
  pen.restore();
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

/** A flame or a jet of water: round at its foot, and curving up to a point. */
export function tongue(pen: Pen, foot: Point, tip: Point, width: number, colour: string): void {
  const bend = { x: foot.x + (tip.x - foot.x) * 0.2, y: foot.y + (tip.y - foot.y) * 0.65 };
  pen.globalAlpha = 1;
  pen.fillStyle = colour;
  pen.beginPath();
  pen.moveTo(foot.x - width, foot.y);
  pen.quadraticCurveTo(bend.x - width, bend.y, tip.x, tip.y);
  pen.quadraticCurveTo(bend.x + width, bend.y, foot.x + width, foot.y);
  pen.arc(foot.x, foot.y, width, 0, Math.PI);
  pen.fill();
}
