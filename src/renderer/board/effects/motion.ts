import type { Cell } from '../../../game/cell';
import { cornerOf, type Point } from '../geometry';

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
