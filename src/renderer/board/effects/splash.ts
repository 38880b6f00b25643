import type { Point } from '../geometry';
import { above, arc, around, away, between, easeOut, progress } from './motion';
import { disc, glow, onSea, ripple, tongue, type Effect, type Pen } from './paint';

export const FOAM = '#e9f7ff';
const SHADE = '#8fd0f5';

/** The jets of a column of water, from the outside in: how far each leans, and its size. */
const JETS = [
  { lean: -0.8, height: 0.5, width: 0.16 },
  { lean: 0.8, height: 0.46, width: 0.16 },
  { lean: -0.52, height: 0.95, width: 0.19 },
  { lean: 0.55, height: 0.85, width: 0.19 },
  { lean: -0.22, height: 1.45, width: 0.2 },
  { lean: 0.26, height: 1.3, width: 0.2 },
  { lean: 0.02, height: 1.95, width: 0.24 },
];

/** A column of water stands up and falls, and rings spread from it. */
export function splash(at: Point): Effect {
  const jets = JETS.map((shape) => ({ ...shape, height: shape.height * between(0.85, 1.1) }));
  const crest = around(4, () => ({ size: between(0.22, 0.42) }));
  const froth = around(12, () => ({ size: between(0.1, 0.16) }));
  const drops = around(26, () => ({
    reach: between(0.3, 1.25),
    height: between(0.6, 2),
    size: between(0.03, 0.07),
    ms: between(520, 820),
  }));

  function draw(pen: Pen, age: number): void {
    onSea(pen, () => {
      glow(pen, at, 1.1, SHADE, 0.7 * (1 - progress(age, 0, 900)));
      for (const ring of [0, 1, 2]) {
        ripple(pen, at, 1.5 - ring * 0.3, progress(age, ring * 220, 900 + ring * 220), FOAM);
      }
    });

    const fall = progress(age, 200, 600);
    const stands = (0.2 + 0.8 * easeOut(progress(age, 0, 220))) * (1 - fall ** 2);
    const spread = easeOut(progress(age, 0, 500));
    glow(
      pen,
      above(at, 1 - 0.5 * fall),
      0.5 + 0.5 * spread,
      FOAM,
      0.45 * arc(progress(age, 60, 800)),
    );
    for (const { lean, height, width } of fall < 1 ? jets : []) {
      const foot = { x: at.x + lean * 0.3, y: at.y + 0.04 };
      const tip = { x: at.x + lean * (0.45 + 0.6 * spread), y: foot.y - height * stands };
      const girth = width * (1 - fall ** 4);
      tongue(pen, foot, tip, girth, SHADE);
      tongue(pen, { ...foot, x: foot.x - girth * 0.3 }, tip, girth * 0.6, '#fff');
      // The head of a jet breaks up into spray.
      for (const { angle, size } of crest) {
        const place = away(tip, angle + lean * 5, girth * (0.3 + spread), -0.12 * height);
        disc(pen, place, size * girth * height * spread, FOAM);
      }
    }
    const settled = progress(age, 400, 800);
    for (const { angle, size } of froth) {
      const { x, y } = away(at, angle, 0.14 + 0.26 * spread + 0.12 * settled);
      disc(pen, { x, y: at.y + 0.1 + (y - at.y) * 0.45 }, size * (1 - settled), FOAM);
    }
    for (const { angle, reach, height, size, ms } of drops) {
      const flown = progress(age, 0, ms);
      disc(pen, away(at, angle, reach * flown, height * arc(flown)), size, FOAM, 3 * (1 - flown));
    }
  }

  return { ms: 1340, draw };
}
