import { SIZE } from '../../../game/cell';
import type { Whose } from '../board-panel';
import { arc, away, line, progress, ripple, stroke, TURN, type Effect, type Pen } from './paint';

const CENTRE = { x: SIZE / 2, y: SIZE / 2 };
const SWEEP_MS = 1800;
const ALARM_MS = 450;

/** A radar's beam goes once round enemy waters. */
function sweep(pen: Pen, age: number): void {
  const share = age / SWEEP_MS;
  const angle = TURN * (1.25 * share - 0.25);
  const alpha = Math.min(1, 2 * arc(share));
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, SIZE, SIZE);
  pen.clip();
  pen.fillStyle = '#7df0bd';
  pen.globalAlpha = 0.05 * alpha;
  for (const width of [0.08, 0.18, 0.3, 0.45, 0.62, 0.8]) {
    pen.beginPath();
    pen.moveTo(CENTRE.x, CENTRE.y);
    pen.arc(CENTRE.x, CENTRE.y, SIZE, angle - width, angle);
    pen.fill();
  }
  line(pen, CENTRE, away(CENTRE, angle, SIZE), 0.05, '#c8ffe6', alpha);
  for (const start of [0, 600])
    ripple(pen, CENTRE, 6, progress(age, start, start + 1200), '#7df0bd');
  pen.restore();
}

/** The rim of the player's own waters throbs red, more slowly than three times a second. */
function alarm(pen: Pen, age: number): void {
  for (const width of [0.12, 0.3, 0.55, 0.85]) {
    pen.beginPath();
    pen.roundRect(width / 2, width / 2, SIZE - width, SIZE - width, 0.1);
    stroke(pen, width, '#ff3b2f', 0.2 * arc((age / ALARM_MS) % 1));
  }
}

export const lastShip = (whose: Whose): Effect =>
  whose === 'enemy' ? { ms: SWEEP_MS, draw: sweep } : { ms: 3 * ALARM_MS, draw: alarm };
