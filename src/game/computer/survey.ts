import { CELL_COUNT } from '../cell';
import { has } from '../cell-set';
import { coversOf, type Cover } from '../odds/cover';
import type { Sea } from '../odds/sea';
import { add, at } from '../vector';
import { roomFor, shutOf, type Room, type Shut } from './room';

/** Odds that are quick and nearly right: ships that were hit are placed jointly, the rest singly. */
export interface Survey {
  readonly sea: Sea;
  readonly shut: Shut;
  /** Longest first. */
  readonly rooms: readonly Room[];
  /** For each cell, about the chance that a shot there hits. */
  readonly chance: Float64Array;
  /** The part of that which comes from ships that have not been hit. */
  readonly fresh: Float64Array;
  /** The part of that which sinks a ship. */
  readonly sinking: Float64Array;
}

function weightOf({ ways, rest }: Cover, rooms: readonly Room[]): number {
  let weight = ways;
  for (const room of rooms)
    for (const length of rest) if (length === room.length) weight *= room.clear;
  return weight;
}

/** Each further ship through the hits is far less likely, so one more than the fewest will do. */
function likelyCovers(sea: Sea, rooms: readonly Room[]): Cover[] {
  for (let most = 2; ; most++) {
    const covers = coversOf(sea, most).filter((cover) => weightOf(cover, rooms) > 0);
    if (most >= sea.afloat.length || covers.some(({ placed }) => placed.length < most))
      return covers;
  }
}

export function surveyOf(sea: Sea): Survey {
  const lengths = [...new Set(sea.afloat)];
  // One allocation, since a typed array costs as much to make as to fill.
  const memory = new Float64Array((3 + lengths.length) * CELL_COUNT);
  const board = (index: number): Float64Array =>
    memory.subarray(index * CELL_COUNT, (index + 1) * CELL_COUNT);
  const [chance, fresh, sinking] = [board(0), board(1), board(2)];
  const shut = shutOf(sea);
  const rooms = lengths.map((length, index) => roomFor(shut, length, board(3 + index)));

  const covers = likelyCovers(sea, rooms);
  const total = covers.reduce((sum, cover) => sum + weightOf(cover, rooms), 0);
  for (const cover of covers) {
    const share = weightOf(cover, rooms) / total;
    for (const room of rooms) {
      for (const length of cover.rest) if (length === room.length) room.hidden += share;
    }
    for (const { cells } of cover.placed) {
      const unhit = cells.filter((cell) => !has(sea.hitSet, cell));
      for (const cell of unhit) add(chance, cell, share);
      if (unhit.length === 1) add(sinking, unhit[0] ?? 0, share);
    }
  }
  for (const { through, hidden, clear } of rooms) {
    const each = clear === 0 ? 0 : hidden / clear;
    for (let cell = 0; cell < CELL_COUNT; cell++) add(fresh, cell, at(through, cell) * each);
  }
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    add(chance, cell, at(fresh, cell) * (1 - at(chance, cell)));
  }
  return { sea, shut, rooms, chance, fresh, sinking };
}
