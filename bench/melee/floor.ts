import type { ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { packagePath } from '../../src/main/system/package-root';
import { appender, dialBare, serveBare, type BareAddress, type BareStream } from '../bare-grpc';
import type { Workbench } from '../workbench';

/** One sync to disk, in bytes. With a message, everyone has to have sent theirs to everyone first. */
export interface Step {
  readonly message?: number;
  readonly entry: number;
}

/** Goes through volleys, each a list of steps, and gives the milliseconds that each took. */
export type Replay = (volleys: readonly (readonly Step[])[]) => Promise<number[]>;

export interface FloorSeat {
  readonly folder: string;
  readonly players: number;
  /** It dials those who came before it, and the rest dial it. */
  readonly earlier: readonly BareAddress[];
}

/** A player who sends and syncs what a real one does, and signs, checks and decides nothing. */
export async function joinFloor(seat: FloorSeat): Promise<BareAddress & { replay: Replay }> {
  const append = appender(join(seat.folder, `floor-${String(seat.earlier.length)}`));
  const links: { stream: BareStream; received: number }[] = [];
  let sent = 0;
  let look = (): void => undefined;

  const link = (stream: BareStream): void => {
    const linked = { stream, received: 0 };
    links.push(linked);
    stream.on('data', () => {
      linked.received++;
      look();
    });
    look();
  };
  const hearFromAll = (): Promise<void> =>
    new Promise((resolve) => {
      look = () => {
        const isWhole = links.length === seat.players - 1;
        if (isWhole && links.every(({ received }) => received >= sent)) resolve();
      };
      look();
    });

  const replay: Replay = async (volleys) => {
    await hearFromAll();
    const times: number[] = [];
    for (const steps of volleys) {
      const started = performance.now();
      for (const { message, entry } of steps) {
        if (message !== undefined) {
          const bytes = Buffer.alloc(message);
          for (const { stream } of links) stream.write(bytes);
          sent++;
          await hearFromAll();
        }
        append(Buffer.alloc(entry, 'x'));
      }
      times.push(performance.now() - started);
    }
    return times;
  };

  seat.earlier.map(dialBare).forEach(link);
  return { ...(await serveBare(link)), replay };
}

/** This process is one of the players, as it is in the real melee. */
export async function openFloor(bench: Workbench, players: number): Promise<Replay> {
  const { folder } = bench;
  const { replay, ...first } = await joinFloor({ folder, players, earlier: [] });
  const earlier = [first];
  const program = ['--import=tsx', packagePath('bench/melee/floor-player.ts')];
  const others: ChildProcess[] = [];
  while (earlier.length < players) {
    const seat: FloorSeat = { folder, players, earlier };
    const { child, ...address } = await bench.start<BareAddress>([
      ...program,
      JSON.stringify(seat),
    ]);
    earlier.push(address);
    others.push(child);
  }
  return (volleys) => {
    for (const other of others) other.send(volleys);
    return replay(volleys);
  };
}
