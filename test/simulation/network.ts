import type { Random } from '../../src/game/random';
import type { Connection, Dial, Frame, Listen, Receiver } from '../../src/machine/protocol/frame';
import { connectionPair, memoryNetwork, type Schedule } from '../../src/machine/link/in-memory';
import type { SimulatedClock } from './clock';

const KEEPALIVE_MS = 4000;

export interface Weather {
  drop: number;
  duplicate: number;
  maxDelay: number;
}

export const CALM: Weather = { drop: 0, duplicate: 0, maxDelay: 0 };

export type Severable = Connection & { sever(): void };

/** A link that drops, delays and duplicates. As with TCP, a lost frame dooms its connection. */
export class FaultyNetwork {
  readonly listen: Listen;
  readonly dial: Dial;
  readonly counts = { dropped: 0, duplicated: 0 };
  /** Picks frames to lose on purpose. */
  loses: (frame: Frame) => boolean = () => false;

  private partitioned = false;
  private live: Severable[] = [];

  constructor(
    private readonly clock: SimulatedClock,
    private readonly random: Random,
    public weather: Weather,
  ) {
    const memory = memoryNetwork(clock, () => this.connect());
    this.listen = memory.listen;
    this.dial = (route, dialed) =>
      this.partitioned ? () => undefined : memory.dial(route, dialed);
  }

  partition() {
    this.partitioned = true;
    for (const connection of this.live.splice(0)) connection.sever();
  }

  heal() {
    this.partitioned = false;
  }

  private connect(): [Connection, Connection] {
    let doomed = false;
    let silent = false;
    const receivers: (Receiver | undefined)[] = [];

    // Each end finds out by itself, in its own time. Until then later frames may still get through.
    const doom = () => {
      if (doomed) return;
      doomed = true;
      for (const end of [0, 1]) {
        this.clock.setTimeout(() => {
          silent = true;
          const receiver = receivers[end];
          receivers[end] = undefined;
          receiver?.lost({ code: 'dropped' });
        }, this.random() * KEEPALIVE_MS);
      }
    };
    const lane = (): Schedule => {
      let free = 0;
      return (deliver) => {
        const now = this.clock.now();
        free = Math.max(free, now + Math.floor(this.random() * this.weather.maxDelay));
        if (!silent) this.clock.setTimeout(deliver, free - now);
      };
    };

    const ends = connectionPair(lane(), lane()).map((inner, end): Severable => {
      inner.listen({
        frame: (frame) => receivers[end]?.frame(frame),
        lost: (error) => {
          const receiver = receivers[end];
          receivers[end] = undefined;
          receiver?.lost(error);
        },
      });
      return {
        listen: (receiver) => (receivers[end] = receiver),
        close: (reason) => {
          receivers[end] = undefined;
          inner.close(reason);
        },
        sever: () => {
          silent = true;
          doom();
        },
        send: (frame) => {
          if (this.loses(frame) || this.random() < this.weather.drop) {
            this.counts.dropped++;
            doom();
            return;
          }
          inner.send(frame);
          if (this.random() >= this.weather.duplicate) return;
          this.counts.duplicated++;
          this.clock.setTimeout(() => {
            inner.send(frame);
          }, this.random() * 500);
        },
      };
    });
    this.live.push(...ends);
    return ends as [Severable, Severable];
  }
}
