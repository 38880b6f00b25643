import { SIZE, columnOf, rowOf } from '../cell';
import type { Orientation } from '../ship';
import { berthsOf } from './berth';
import { fits, type Sea } from './sea';

/** At an edge between lanes, a ship is still to come, or is past, or is part-way through a berth. */
export const TO_COME = 0;
export const PAST = 1;

/** One thing that a ship can do in a lane, between its states at the edges on either side. */
export interface Step {
  readonly from: number;
  readonly to: number;
  /** The bit of the position that it takes in the lane, or 0. */
  readonly taken: number;
}

/** A ship that lies across the lanes. Each path of steps from `TO_COME` to `PAST` is one berth. */
export interface Crossing {
  readonly stepsByLane: readonly (readonly Step[])[];
  /** The most states that it has at any edge. */
  readonly states: number;
}

const idle = (from: number, to = from): Step => ({ from, to, taken: 0 });

/** Stands in when fewer than two ships cross. Its one path takes nothing. */
export const NO_CROSSING: Crossing = {
  stepsByLane: Array.from({ length: SIZE }, (_, lane) => [idle(lane === 0 ? TO_COME : PAST, PAST)]),
  states: 2,
};

export function crossingOf(sea: Sea, orientation: Orientation, length: number): Crossing {
  const [laneOf, positionOf] = orientation === 'v' ? [rowOf, columnOf] : [columnOf, rowOf];
  const lanes = Array.from({ length: SIZE }, () => ({
    steps: [idle(TO_COME), idle(PAST)],
    statesAfter: 2,
  }));
  for (const berth of berthsOf(length)) {
    if (berth.orientation !== orientation || !fits(sea, berth)) continue;
    const [first, taken] = [laneOf(berth.cell), 1 << positionOf(berth.cell)];
    let from = TO_COME;
    lanes.slice(first, first + length).forEach((lane, index) => {
      const to = index === length - 1 ? PAST : lane.statesAfter++;
      lane.steps.push({ from, to, taken });
      from = to;
    });
  }
  return {
    stepsByLane: lanes.map(({ steps }) => steps),
    states: Math.max(...lanes.map(({ statesAfter }) => statesAfter)),
  };
}
