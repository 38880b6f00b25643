import type { Point } from '../geometry';
import { above, arc, around, away, between, easeOut, progress } from './motion';
import { disc, glow, line, ripple, star, tongue, type Effect, type Pen } from './paint';

/** From the rim of a fireball to its heart, which burns out first. */
const FLAMES = [
  { colour: '#d9391b', size: 1, until: 620 },
  { colour: '#ff8a2b', size: 0.8, until: 540 },
  { colour: '#ffd34d', size: 0.58, until: 440 },
  { colour: '#fffbe8', size: 0.36, until: 300 },
];

const BLAST_MS = 1200;

/** A flash, a fireball that turns to smoke, and sparks. A shell's is of `size` 1. */
export function blast(at: Point, size = 1): Effect {
  const rays = around(11, () => ({ reach: between(0.6, 1) }));
  const billows = around(8, () => ({ reach: between(0.25, 0.55), girth: between(0.26, 0.4) }));
  billows.push({ angle: 0, reach: 0, girth: 0.52 });
  const sparks = around(Math.round(16 * size), () => ({
    reach: between(0.9, 2) * size,
    height: between(0.2, 0.9) * size,
    ms: between(420, 800),
  }));

  function draw(pen: Pen, age: number): void {
    const swell = size * (0.35 + 0.65 * easeOut(progress(age, 0, 240)));
    const smoked = progress(age, 160, BLAST_MS);
    const centre = above(at, size * 0.7 * smoked);
    glow(pen, at, 2 * size, '#ff9a3d', 0.85 * (1 - progress(age, 40, 520)));
    if (size >= 1) ripple(pen, at, 1.8 * size, progress(age, 0, 420), '#ffe9b8');

    for (const { angle, reach, girth } of smoked > 0 ? billows : []) {
      const place = away(centre, angle, reach * swell * (1.1 + 0.5 * smoked), 0.1 * size);
      const radius = girth * swell * (1.05 - smoked ** 2);
      disc(pen, place, radius, '#3d434f', 1.3 * (1 - smoked));
      disc(pen, away(place, -2.2, radius * 0.25), radius * 0.68, '#69717f', 1 - smoked);
    }
    star(pen, at, rays, 1.5 * size * (1 - progress(age, 50, 190)), '#ffe27a');
    for (const flame of FLAMES) {
      const burning =
        swell * flame.size * (1 - progress(age, flame.until * 0.35, flame.until) ** 2);
      for (const { angle, reach, girth } of billows) {
        disc(pen, away(centre, angle, reach * burning * 1.1), girth * burning * 1.1, flame.colour);
      }
    }
    for (const { angle, reach, height, ms } of sparks) {
      const place = (share: number): Point =>
        away(at, angle, reach * easeOut(share), height * arc(share));
      const [tail, head] = [progress(age - 40, 0, ms), progress(age, 0, ms)];
      line(pen, place(tail), place(head), 0.08 * (1 - head), head < 0.4 ? '#fff0bd' : '#ffab45');
    }
  }

  return { ms: BLAST_MS, draw };
}

const PUFFS = 6;
const PUFF_MS = 2400;

/** A flame burns in a wound, and smoke rises. The smoke is thin, so that the cells behind it can be read. */
export function drawSmoke(pen: Pen, at: Point, time: number, strength = 1): void {
  // Each wound is at its own point in the cycle.
  const cycle = time / PUFF_MS + at.x * 0.37 + at.y * 0.61;
  for (let puff = 0; puff < PUFFS; puff++) {
    const risen = (cycle + puff / PUFFS) % 1;
    const sway = Math.sin(puff * 2.4 + risen * 4) * 0.1 * risen;
    const place = { x: at.x + 0.45 * risen ** 2 + sway, y: at.y - 0.3 - risen };
    const radius = 0.1 + 0.26 * risen;
    const alpha = strength * Math.min(1, risen * 7) * (1 - risen);
    disc(pen, place, radius, '#39404c', 0.8 * alpha);
    disc(pen, away(place, -2.2, radius * 0.2), radius * 0.76, '#b6bec9', 0.7 * alpha);
  }
  const height = strength * (0.5 + 0.1 * Math.sin(cycle * 37) * Math.sin(cycle * 23));
  const lean = 0.04 + 0.06 * Math.sin(cycle * 29);
  for (const { colour, size } of strength > 0 ? FLAMES.slice(0, 3) : []) {
    const tip = { x: at.x + lean * size, y: at.y - height * size };
    tongue(pen, at, tip, 0.16 * size * strength, colour);
  }
}
