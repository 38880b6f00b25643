import type { Point } from '../geometry';
import { above, arc, around, away, between, disc, easeOut, glow, progress, ripple } from './paint';
import type { Effect, Pen } from './paint';

export const FOAM = '#e9f7ff';
const SHADE = '#8fd0f5';

/** The jets of a column of water: how far each leans, and how tall and wide it gets. */
const JETS = [
  { lean: -0.62, height: 0.55, width: 0.1 },
  { lean: 0.62, height: 0.5, width: 0.1 },
  { lean: -0.36, height: 1.05, width: 0.13 },
  { lean: 0.38, height: 0.95, width: 0.13 },
  { lean: 0, height: 1.6, width: 0.2 },
];

/** Narrow at its foot, and round at its head. */
function jet(
  pen: Pen,
  foot: Point,
  head: Point,
  width: number,
  colour: string,
  alpha: number,
): void {
  const waist = foot.y + (head.y - foot.y) * 0.55;
  pen.globalAlpha = alpha;
  pen.fillStyle = colour;
  pen.beginPath();
  pen.moveTo(foot.x - width, foot.y);
  pen.quadraticCurveTo(foot.x, waist, head.x - width, head.y);
  pen.arc(head.x, head.y, width, Math.PI, 0);
  pen.quadraticCurveTo(foot.x + width * 0.6, waist, foot.x + width, foot.y);
  pen.fill();
}

/** A column of water stands up and falls, and rings spread from it. */
export function splash(at: Point): Effect {
  const jets = JETS.map((shape) => ({ ...shape, height: shape.height * between(0.85, 1.1) }));
  const froth = around(9, () => ({ size: between(0.09, 0.15) }));
  const drops = around(20, () => ({
    reach: between(0.3, 1.15),
    height: between(0.5, 1.7),
    size: between(0.03, 0.065),
    ms: between(520, 820),
  }));

  function draw(pen: Pen, age: number): void {
    glow(pen, at, 1, SHADE, 0.7 * (1 - progress(age, 0, 900)));
    for (const ring of [0, 1, 2]) {
      ripple(pen, at, 1.5 - ring * 0.3, progress(age, ring * 220, 900 + ring * 220), FOAM);
    }

    const fall = progress(age, 260, 680);
    const stands = (0.2 + 0.8 * easeOut(progress(age, 0, 240))) * (1 - fall ** 2);
    const spread = easeOut(progress(age, 0, 500));
    for (const { lean, height, width } of fall < 1 ? jets : []) {
      const foot = { x: at.x + lean * 0.3, y: at.y + 0.08 };
      const head = { x: at.x + lean * (0.4 + 0.7 * spread), y: at.y - height * stands };
      const girth = width * (1 - fall ** 3);
      jet(pen, foot, head, girth, SHADE, 0.95);
      jet(
        pen,
        foot,
        { x: head.x - girth * 0.22, y: head.y - girth * 0.2 },
        girth * 0.72,
        '#fff',
        1,
      );
    }
    const settled = progress(age, 420, 900);
    for (const { angle, size } of froth) {
      const centre = away(at, angle, 0.14 + 0.26 * spread + 0.1 * settled);
      disc(
        pen,
        { x: centre.x, y: at.y + 0.08 + (centre.y - at.y) * 0.6 },
        size * (1 - settled),
        FOAM,
      );
    }
    for (const { angle, reach, height, size, ms } of drops) {
      const flown = progress(age, 0, ms);
      const place = above(away(at, angle, reach * flown), height * arc(flown));
      if (flown < 1) disc(pen, place, size, FOAM, 3 * (1 - flown));
    }
  }

  return { ms: 1340, draw };
}
