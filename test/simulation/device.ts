import assert from 'node:assert/strict';
import type { Random } from '../../src/game/random';
import { fail, succeed, type Result } from '../../src/game/result';
import { restoreJournal } from '../../src/machine/app/saved-games';
import type { Network } from '../../src/machine/link/endpoints';
import type { Connection, Frame, Receiver } from '../../src/machine/protocol/frame';
import type { Journal, JournalEntry } from '../../src/machine/protocol/journal';
import type { Clock, Environment } from '../../src/machine/runtime/environment';
import type { Signatures } from '../../src/machine/runtime/signatures';
import type { ModeTypes } from '../../src/machine/session/game-mode';
import type { Session } from '../../src/machine/session/session';
import type { SimulatedClock } from './clock';
import { Disk, type DiskWatcher } from './disk';
import type { Severable } from './network';

/** What a device is plugged into. */
export interface Surroundings {
  readonly clock: SimulatedClock;
  readonly random: Random;
  readonly network: Network;
  readonly signatures: Signatures;
}

/** What the app is given for one run, from being switched on until it crashes. */
export interface Run<GameRecord> {
  readonly env: Environment;
  readonly journal: Journal;
  readonly network: Network;
  readonly saveRecord: (id: number | string, record: GameRecord) => Result<void>;
  readonly isAlive: () => boolean;
}

function seededSecrets(random: Random): Environment['secret'] {
  const word = () =>
    Math.floor(random() * 2 ** 32)
      .toString(16)
      .padStart(8, '0');
  return (bytes) => Array.from({ length: bytes / 4 }, word).join('');
}

/**
 * One player's computer: a real Session and its disk, under a power switch and a lid. A crash makes
 * everything that the old process still does vanish.
 */
export abstract class Device<T extends ModeTypes, GameRecord> implements DiskWatcher {
  player?: Session<T>;
  /** The chance of a crash at each gap between two steps. */
  crashChance = 0;
  /** How many such gaps there have been. */
  steps = 0;
  /** For good. */
  isOff = false;
  recordsRefused = false;
  readonly disk: Disk;
  readonly records = new Map<number | string, GameRecord>();
  readonly counts = { crashes: 0, sleeps: 0 };
  /** When the app was not running: asleep, closed or crashed. */
  readonly gaps: { from: number; to: number }[] = [];

  private fallAsleep: (duration: number) => void = () => undefined;
  private powerOff: (downMs: number) => void = () => undefined;

  constructor(protected readonly around: Surroundings) {
    this.disk = new Disk(around.random);
  }

  abstract stored(entry: JournalEntry): void;
  abstract rewritten(): void;
  /** Sends a frame on, and throws if it tells of something that is not on disk. */
  protected abstract transmit(frame: Frame, connection: Connection): void;
  protected abstract open(run: Run<GameRecord>): Session<T>;
  protected abstract play(player: Session<T>, run: Run<GameRecord>): void;

  crash(downMs = this.around.random() * 3000) {
    this.powerOff(downMs);
  }

  /** It is never switched on again. */
  die() {
    this.isOff = true;
    this.crash(0);
  }

  /** Closes the app in good order, and opens it again later. */
  quit(downMs: number) {
    this.player?.close();
    this.crash(downMs);
  }

  /** Nothing runs meanwhile. On waking, the app meets what had arrived, and only then a dead link. */
  sleep(duration: number) {
    this.fallAsleep(duration);
  }

  /** Restarts from a journal without its last entries, as after a lying disk or a backup. */
  forget(count: number, end: 'torn' | 'whole') {
    this.crash(0);
    this.disk.forget(count, end);
  }

  boot() {
    const { clock: world, random, signatures } = this.around;
    let alive = true;
    const connections: Severable[] = [];
    const survives = (steps = 1) => {
      this.steps++;
      if (alive && random() < steps * this.crashChance) this.crash();
      return alive;
    };
    let held: (() => void)[] | undefined;
    const whenAwake = (task: () => void) => (held ? held.push(task) : alive && task());
    const clock: Clock = {
      now: () => world.now(),
      setTimeout: (task, delay) => {
        const timer = { task };
        world.setTimeout(() => whenAwake(() => timer.task?.()), delay);
        return timer;
      },
      clearTimeout: (timer) => timer && (timer.task = undefined),
    };
    this.fallAsleep = (duration) => {
      if (!alive || held) return;
      const tasks = (held = []);
      this.player = undefined;
      this.counts.sleeps++;
      this.gaps.push({ from: world.now(), to: world.now() + duration });
      // The other end's keep-alive gives up a little later.
      world.setTimeout(() => connections.forEach((connection) => connection.sever()), 1000);
      world.setTimeout(() => {
        held = undefined;
        if (alive) this.player = player;
        tasks.forEach(whenAwake);
      }, duration);
    };
    this.powerOff = (downMs) => {
      if (!alive) return;
      alive = false;
      this.player = undefined;
      this.counts.crashes++;
      this.gaps.push({ from: world.now(), to: world.now() + downMs });
      for (const connection of connections) connection.sever();
      world.setTimeout(() => player.close(), 0);
      world.setTimeout(() => this.isOff || this.boot(), 1 + downMs);
    };

    const wire = (connection: Connection): Connection => {
      connections.push(connection as Severable);
      if (!alive) (connection as Severable).sever();
      // What was held goes to whoever listens on waking, and a held greeting changes who that is.
      let receiver: Receiver | undefined;
      return {
        listen: (next) => {
          receiver = next;
          connection.listen({
            frame: (frame) => whenAwake(() => receiver?.frame(frame)),
            lost: (error) => whenAwake(() => receiver?.lost(error)),
          });
        },
        close: (reason) => {
          receiver = undefined;
          connection.close(reason);
        },
        send: (frame) => {
          if (!survives()) return;
          this.transmit(frame, connection);
          survives();
        },
      };
    };
    const { listen, dial, contact } = this.around.network;
    const run: Run<GameRecord> = {
      env: { clock, random, secret: seededSecrets(random), signatures },
      journal: this.disk.open(survives, this),
      network: {
        contact,
        listen: (accept) =>
          listen((connection) =>
            held ? (connection as Severable).sever() : accept(wire(connection)),
          ),
        dial: (route, dialed) =>
          dial(route, {
            connected: (connection, pin) =>
              held ? (connection as Severable).sever() : dialed.connected(wire(connection), pin),
            failed: (error) => held ?? dialed.failed(error),
          }),
      },
      saveRecord: (id, record) => {
        if (this.disk.full || this.recordsRefused) return fail('disk.full');
        if (survives()) this.records.set(id, record);
        return succeed(undefined);
      },
      isAlive: () => alive,
    };

    const player = this.open(run);
    this.player = survives() ? player : undefined;
    this.play(player, run);
  }

  /** The game in a journal, unless that is still empty. */
  protected restore(entries: readonly JournalEntry[]) {
    const restored = entries.length > 0 ? restoreJournal(entries) : undefined;
    assert(restored ?? entries.length === 0, 'the journal does not replay');
    return restored;
  }
}
