import type { Random } from '../../../src/game/random';
import type { Network } from '../../../src/machine/link/endpoints';
import type { Connection } from '../../../src/machine/protocol/frame';
import type { SimulatedClock } from '../clock';
import { CALM, FaultyNetwork, type Weather } from '../network';

/** A connection that knows which device is at its far end. */
export type Wire = Connection & { readonly peer: number };

export const addressOf = (device: number) => `device-${String(device)}`;

/** A faulty link from each device to each other one. Devices are counted from 0. */
export class FaultyMesh {
  /** By who dials, and then by who listens. */
  private readonly lines: FaultyNetwork[][];
  /** How many things keep each pair apart. */
  private readonly obstacles: number[][];

  constructor(clock: SimulatedClock, random: Random, size: number) {
    const square = <Item>(make: () => Item) =>
      Array.from({ length: size }, () => Array.from({ length: size }, make));
    this.lines = square(() => new FaultyNetwork(clock, random, CALM));
    this.obstacles = square(() => 0);
  }

  get links(): FaultyNetwork[] {
    return this.lines.flat();
  }

  set weather(weather: Weather) {
    for (const link of this.links) link.weather = weather;
  }

  networkOf(device: number): Network {
    return {
      contact: () => ({ addresses: [addressOf(device)] }),
      listen: (accept) => {
        const stops = this.lines.map((from, peer) =>
          from[device].listen((connection) => accept(Object.assign(connection, { peer }))),
        );
        return () => stops.forEach((stop) => stop());
      },
      dial: (route, dialed) => {
        const peer = this.lines.findIndex((_, other) => addressOf(other) === route.address);
        return this.lines[device][peer].dial(route, {
          ...dialed,
          connected: (connection, pin) =>
            dialed.connected(Object.assign(connection, { peer }), pin),
        });
      },
    };
  }

  canConnect(a: number, b: number) {
    return this.obstacles[a][b] === 0;
  }

  /** Cuts what is between these and those, until the returned function is called. */
  separate(these: readonly number[], those: readonly number[]) {
    const pairs = these.flatMap((a) =>
      those.flatMap((b) => [
        [a, b],
        [b, a],
      ]),
    );
    for (const [a, b] of pairs) if (this.obstacles[a][b]++ === 0) this.lines[a][b].partition();
    return () => {
      for (const [a, b] of pairs) if (--this.obstacles[a][b] === 0) this.lines[a][b].heal();
    };
  }
}
