import { cellsOf, type Ship } from '../../../game/ship';
import type { Point } from '../geometry';
import { blast, drawSmoke } from './fire';
import { TURN, arc, away, between, centreOf, easeOut, progress } from './motion';
import { disc, onSea, ripple, stroke, type Effect, type Pen } from './paint';
import { FOAM } from './splash';
import { AWASH, FLIGHT_MS, SINKING_MS, UNDER } from './timing';

/** A point on a ship: `along` is from 0 at the stern to 1 at the bow, and `abeam` is in cells. */
function aboard(ship: Ship, along: number, abeam = 0): Point {
  const heading = ship.orientation === 'h' ? 0 : TURN / 4;
  const keel = away(centreOf(ship.cell), heading, along * ship.length - 0.5);
  return away(keel, heading + TURN / 4, abeam);
}

/** A wave in the shape of the hull, which spreads as `share` goes from 0 to 1. */
function wash(pen: Pen, ship: Ship, share: number): void {
  if (share <= 0 || share >= 1) return;
  const reach = 0.3 + 0.75 * easeOut(share);
  const [stern, bow] = [aboard(ship, 0.45 / ship.length), aboard(ship, 1 - 0.45 / ship.length)];
  const [width, height] = [bow.x - stern.x + 2 * reach, bow.y - stern.y + 2 * reach];
  pen.beginPath();
  pen.roundRect(stern.x - reach, stern.y - reach, width, height, reach);
  stroke(pen, 0.02 + 0.08 * (1 - share), FOAM, 0.7 * (1 - share));
}

/** White water along a ship, each fleck of which boils up at the time that `when` gives its place. */
function froth(ship: Ship, perCell: number, when: (along: number) => number): Effect['draw'] {
  const count = ship.length * perCell;
  const flecks = Array.from({ length: count }, (_, index) => ({
    along: (index + 0.5) / count,
    abeam: between(-0.36, 0.36),
    size: between(0.05, 0.14),
    ms: between(300, 700),
    isBubble: index % 3 === 0,
  }));
  return (pen, age) => {
    for (const { along, abeam, size, ms, isBubble } of flecks) {
      const share = progress(age, when(along), when(along) + ms * (isBubble ? 1.6 : 1));
      if (share <= 0 || share >= 1) continue;
      const place = aboard(ship, along, abeam * (0.8 + 0.8 * share));
      if (isBubble) {
        pen.beginPath();
        pen.arc(place.x, place.y, size * (0.4 + 0.6 * share), 0, TURN);
        stroke(pen, 0.025, FOAM, arc(share));
      } else disc(pen, place, size * arc(Math.sqrt(share)), FOAM, 0.9);
    }
  };
}

/** A collar of foam where the deck meets the water, `along` the ship. */
function drawWaterline(pen: Pen, ship: Ship, along: number): void {
  const size = Math.min(1, 3 * arc(along));
  // The ship swings about its middle as it goes.
  const swing = 0.08 * ship.length * (0.5 - along) * size;
  for (const abeam of [-0.39, -0.26, -0.13, 0, 0.13, 0.26, 0.39]) {
    const place = aboard(ship, along - abeam ** 2 / ship.length, abeam * size + swing);
    disc(pen, place, size * (0.1 + 0.025 * Math.sin(along * 40 + abeam * 19)), FOAM);
  }
}

/** The fire and water around a ship that goes down. The ship itself is in `sinking-ship.tsx`. */
export function sinking(ship: Ship): Effect {
  const floods = (along: number): number => SINKING_MS * (AWASH + (UNDER - AWASH) * along);
  const drawFroth = froth(ship, 16, floods);
  const fires = cellsOf(ship).map((cell, order) => ({
    at: centreOf(cell),
    burst: blast(centreOf(cell), 0.4),
    lit: FLIGHT_MS + 200 + order * 90,
    doused: floods((order + 0.5) / ship.length),
  }));

  function draw(pen: Pen, age: number): void {
    onSea(pen, () => {
      for (const start of [floods(0), floods(0.5)])
        wash(pen, ship, progress(age, start, start + 1200));
      for (const start of [floods(1), floods(1) + 220]) {
        ripple(
          pen,
          aboard(ship, 1 - 0.3 / ship.length),
          1.1,
          progress(age, start, start + 800),
          FOAM,
        );
      }
    });
    drawFroth(pen, age);
    drawWaterline(pen, ship, progress(age, floods(0), floods(1)));
    for (const { at, burst, lit, doused } of fires) {
      drawSmoke(pen, at, age * 2, 1 - progress(age, doused - 200, doused + 200));
      if (age > lit && age < lit + burst.ms) burst.draw(pen, age - lit);
    }
  }

  return { ms: floods(1) + 1150, draw };
}

/** The water that a ship throws off as it comes up. */
export function surfacing(ship: Ship): Effect {
  const drawFroth = froth(ship, 14, (along) => 400 * Math.abs(along - 0.5));
  return {
    ms: 1600,
    draw(pen, age) {
      onSea(pen, () => {
        for (const start of [300, 600]) wash(pen, ship, progress(age, start, start + 1000));
      });
      drawFroth(pen, age);
    },
  };
}
