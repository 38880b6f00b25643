import { SIZE } from '../../../game/cell';
import type { Whose } from '../board-panel';
import { TURN, arc, away, progress } from './motion';
import { line, onSea, ripple, type Effect, type Pen } from './paint';

const CENTRE = { x: SIZE / 2, y: SIZE / 2 };
const SWEEP_MS = 1800;
const ALARM_MS = 450;

/** A radar's beam goes once round enemy waters. */
function sweep(pen: Pen, age: number): void {
  const share = age / SWEEP_MS;
  const angle = TURN * (1.25 * share - 0.25);
  const alpha = Math.min(1, 2 * arc(share));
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
}

/** The rim of the player's own waters throbs red, more slowly than three times a second. */
function alarm(pen: Pen, age: number): void {
  const light = pen.createLinearGradient(0, 0, 0, 1.4);
  light.addColorStop(0, '#ff3b2f');
  light.addColorStop(1, '#ff3b2f00');
  pen.fillStyle = light;
  pen.globalAlpha = 0.6 * arc((age / ALARM_MS) % 1);
  for (let side = 0; side < 4; side++) {
    pen.fillRect(0, 0, SIZE, 1.4);
    pen.translate(SIZE, 0);
    pen.rotate(TURN / 4);
  }
}

export function lastShip(whose: Whose): Effect {
  const [ms, warn] = whose === 'enemy' ? [SWEEP_MS, sweep] : [3 * ALARM_MS, alarm];
  return {
    ms,
    draw(pen, age) {
      onSea(pen, () => {
        warn(pen, age);
      });
    },
  };
}
