import { SIZE } from '../../../game/cell';
import type { Whose } from '../board-panel';
import type { Point } from '../geometry';
import { above, arc, around, away, between, easeOut, mix, progress } from './motion';
import { disc, glow, line, onSea, star, type Effect, type Pen } from './paint';
import { FLIGHT_MS } from './timing';

const SHOT_MS = 620;
const BARREL = 0.85;
const TRAIL_STEPS = 10;

/** The player's gun stands at the foot of enemy waters, and the enemy's at the head of theirs. */
const GUNS: Record<Whose, { at: Point; outward: number; tracer: string; steel: string }> = {
  enemy: { at: { x: SIZE / 2, y: SIZE + 0.12 }, outward: 1, tracer: '#ffd067', steel: '#c3d2de' },
  own: { at: { x: SIZE / 2, y: -0.12 }, outward: -1, tracer: '#ff5a45', steel: '#b0564c' },
};

function drawGun(pen: Pen, whose: Whose, angle: number, age: number): void {
  const { at, outward, steel } = GUNS[whose];
  const base = above(at, -outward * progress(age, 360, SHOT_MS) ** 2);
  const recoil = 0.3 * (progress(age, 0, 50) - easeOut(progress(age, 50, 340)));
  for (const [colour, rim] of [
    ['#0a1a28', 0.05],
    [steel, 0],
  ] as const) {
    for (const side of [-0.11, 0.11]) {
      const breech = away(base, angle + Math.PI / 2, side);
      line(pen, breech, away(breech, angle, BARREL - recoil), 0.11 + rim, colour);
    }
  }
  disc(pen, base, 0.49, '#0a1a28');
  disc(pen, base, 0.46, steel);
  disc(pen, base, 0.3, '#0a1a28', 0.35);
}

/** A gun fires, and its shell flies to `target` on a board that is `whose`. */
export function shell(whose: Whose, target: Point): Effect {
  const { at, tracer } = GUNS[whose];
  const angle = Math.atan2(target.y - at.y, target.x - at.x);
  const range = Math.hypot(target.x - at.x, target.y - at.y);
  const muzzle = away(at, angle, Math.min(BARREL + 0.15, range));
  const place = (share: number): Point =>
    above(mix(muzzle, target, share), arc(share) * range * 0.09);
  const rays = around(9, () => ({ reach: between(0.6, 1) }));
  const puffs = around(6, () => ({ size: between(0.14, 0.26), ahead: between(0, 0.7) }));

  function draw(pen: Pen, age: number): void {
    const drift = progress(age, 20, SHOT_MS);
    for (const puff of drift > 0 ? puffs : []) {
      const centre = away(
        away(muzzle, angle, puff.ahead * easeOut(drift)),
        puff.angle,
        0.25 * drift,
      );
      disc(pen, centre, puff.size * (0.5 + easeOut(drift)), '#dbe6ee', 0.4 * (1 - drift) ** 2);
    }
    onSea(pen, () => {
      drawGun(pen, whose, angle, age);
    });

    const flash = 1 - progress(age, 30, 150);
    glow(pen, muzzle, 1.3, tracer, flash);
    star(pen, muzzle, rays, 0.75 * flash, tracer);
    star(pen, muzzle, rays, 0.45 * flash, '#fffbe8');

    // The trail runs on into the target after the shell has landed.
    const head = age / FLIGHT_MS;
    for (let step = TRAIL_STEPS; step > 0; step--) {
      const from = progress(head - step * 0.06, 0, 1);
      const to = progress(head - (step - 1) * 0.06, 0, 1);
      const heat = 1 - step / (TRAIL_STEPS + 1);
      if (to > from) line(pen, place(from), place(to), 0.2 * heat, tracer, heat * 1.3);
    }
    if (head >= 1) return;
    disc(pen, mix(muzzle, target, head), 0.12, '#04101b', 0.35);
    glow(pen, place(head), 0.6, tracer, 0.9);
    disc(pen, place(head), 0.1 + 0.06 * arc(head), '#fffbe8');
  }

  return { ms: SHOT_MS, draw };
}
