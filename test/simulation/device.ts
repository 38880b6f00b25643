import assert from 'node:assert/strict';
import type { Random } from '../../src/game/random';
import { fail, succeed } from '../../src/game/result';
import type { MatchRecord } from '../../src/machine/match/record-saver';
import { playAsComputer, type ComputerOptions } from '../../src/machine/match/bot';
import type { JournalEntry, Journal } from '../../src/machine/protocol/journal';
import type { Connection, Receiver } from '../../src/machine/protocol/frame';
import type { Network } from '../../src/machine/link/endpoints';
import { matchMode, type MatchSession } from '../../src/machine/match/mode';
import { Session } from '../../src/machine/session/session';
import { restoreJournal } from '../../src/machine/app/saved-games';
import type { SeatInfo } from '../../src/machine/protocol/handshake';
import type { Clock, Environment } from '../../src/machine/runtime/environment';
import { formatEntry, formatJournal, parseJournal } from '../../src/main/store/journal/format';
import type { SimulatedClock } from './clock';
import type { FaultyNetwork, Severable } from './network';

/** A rewrite is rare and takes long, so the power fails in one far more often than in a step. */
const STEPS_IN_A_REWRITE = 60;

function seededEnvironment(clock: Clock, random: Random): Environment {
  const word = () =>
    Math.floor(random() * 2 ** 32)
      .toString(16)
      .padStart(8, '0');
  return { clock, random, secret: (bytes) => Array.from({ length: bytes / 4 }, word).join('') };
}

/**
 * One player's computer: a real Session and a real journal text, on a disk that can fill and under
 * a power switch and a lid. A crash makes everything that the old process still does vanish.
 */
export class Device {
  player?: MatchSession;
  /** The chance of a crash at each gap between two steps. */
  crashChance = 0;
  diskFull = false;
  recordsRefused = false;
  rewritesRefused = false;
  /** All that was ever appended, including what the journal has since dropped. */
  readonly entries: JournalEntry[] = [];
  readonly records = new Map<number, MatchRecord>();
  readonly counts = {
    crashes: 0,
    torn: 0,
    refusedWrites: 0,
    rewrites: 0,
    crashesInRewrite: 0,
    sleeps: 0,
  };
  /** The journal, as the disk holds it. */
  text = '';
  /** When the app was not running: asleep, closed or crashed. */
  readonly gaps: { from: number; to: number }[] = [];

  private entriesOnDisk = 0;
  private readonly onDisk = { sent: 0, received: 0 };
  private fallAsleep: (duration: number) => void = () => undefined;
  private powerOff: (downMs: number) => void = () => undefined;

  constructor(
    private readonly clock: SimulatedClock,
    private readonly random: Random,
    private readonly network: FaultyNetwork,
    private readonly newSeating: (env: Environment) => SeatInfo,
    private readonly computer?: ComputerOptions,
  ) {}

  crash(downMs = this.random() * 3000) {
    this.powerOff(downMs);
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
    const lines = this.text.trimEnd().split('\n').slice(0, -count);
    this.text = `${lines.join('\n')}\n${end === 'torn' ? 'half a li' : ''}`;
    this.entries.length -= count;
    this.entriesOnDisk -= count;
  }

  boot() {
    let alive = true;
    const connections: Severable[] = [];
    const survives = (steps = 1) => {
      if (alive && this.random() < steps * this.crashChance) this.crash();
      return alive;
    };
    let held: (() => void)[] | undefined;
    const whenAwake = (task: () => void) => (held ? held.push(task) : alive && task());
    const clock: Clock = {
      now: () => this.clock.now(),
      setTimeout: (task, delay) => {
        const timer = { task };
        this.clock.setTimeout(() => whenAwake(() => timer.task?.()), delay);
        return timer;
      },
      clearTimeout: (timer) => timer && (timer.task = undefined),
    };
    this.fallAsleep = (duration) => {
      if (!alive || held) return;
      const tasks = (held = []);
      this.player = undefined;
      this.counts.sleeps++;
      this.gaps.push({ from: this.clock.now(), to: this.clock.now() + duration });
      // The other end's keep-alive gives up a little later.
      this.clock.setTimeout(() => connections.forEach((connection) => connection.sever()), 1000);
      this.clock.setTimeout(() => {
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
      this.gaps.push({ from: this.clock.now(), to: this.clock.now() + downMs });
      for (const connection of connections) connection.sever();
      this.clock.setTimeout(() => player.close(), 0);
      this.clock.setTimeout(() => this.boot(), 1 + downMs);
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
          assert(frame.received <= this.onDisk.received, 'acknowledged before it was stored');
          assert(!('number' in frame) || frame.number <= this.onDisk.sent, 'sent before stored');
          connection.send(frame);
          survives();
        },
      };
    };

    const env = seededEnvironment(clock, this.random);
    const journal = this.openJournal(survives);
    const restored = journal.past.length > 0 ? restoreJournal(journal.past) : undefined;
    assert(restored ?? journal.past.length === 0, 'the journal does not replay');
    const { seating, past } = restored ?? { seating: this.newSeating(env) };
    const network: Network =
      seating.seat === 'host'
        ? {
            listen: (accept) =>
              this.network.listen((connection) =>
                held ? (connection as Severable).sever() : accept(wire(connection)),
              ),
          }
        : {
            dial: (route, dialed) =>
              this.network.dial(route, {
                connected: (connection, pin) =>
                  held
                    ? (connection as Severable).sever()
                    : dialed.connected(wire(connection), pin),
                failed: (error) => held ?? dialed.failed(error),
              }),
          };
    const saveRecord = (record: MatchRecord) => {
      if (this.diskFull || this.recordsRefused) return fail('disk.full');
      if (survives()) this.records.set(record.transcript.number, record);
      return succeed(undefined);
    };

    const player = new Session(matchMode, { env, journal, seating, past, network }, { saveRecord });
    this.player = survives() ? player : undefined;
    if (this.computer) playAsComputer(player, clock, this.computer);
    // A guest whose first contact failed tries again, as a person would.
    player.subscribe(() => !player.state && player.linkState.closed && alive && this.crash());
  }

  private openJournal(survives: (steps?: number) => boolean): Journal {
    const parsed = parseJournal(this.text);
    assert(parsed.ok, 'the journal does not parse');
    let { validText, checksum } = parsed.value;
    assert.equal(parsed.value.entries.length, this.entriesOnDisk, 'the journal lost an entry');
    return {
      past: parsed.value.entries,
      torn: parsed.value.torn,
      append: (entry) => {
        if (!survives()) return succeed(undefined);
        if (this.diskFull) {
          this.counts.refusedWrites++;
          return fail('disk.full');
        }
        const formatted = formatEntry(checksum, entry);
        if (!survives()) {
          this.counts.torn++;
          const written = Math.floor(this.random() * (formatted.line.length - 1));
          this.text = validText + formatted.line.slice(0, written);
          return succeed(undefined);
        }
        this.text = validText += formatted.line;
        checksum = formatted.checksum;
        this.entries.push(entry);
        this.entriesOnDisk++;
        if ('sent' in entry) this.onDisk.sent += entry.sent.length;
        if (entry.type === 'receive') this.onDisk.received++;
        survives();
        return succeed(undefined);
      },
      replace: (entries) => {
        if (!survives()) return succeed(undefined);
        if (this.diskFull || this.rewritesRefused) return fail('disk.full');
        const isRenamed = survives(STEPS_IN_A_REWRITE);
        if (isRenamed) {
          ({ validText, checksum } = formatJournal(entries));
          this.text = validText;
          this.entriesOnDisk = entries.length;
          this.counts.rewrites++;
          this.checkRewrite();
        }
        if (!survives(STEPS_IN_A_REWRITE)) this.counts.crashesInRewrite++;
        return succeed(undefined);
      },
    };
  }

  /** The short journal alone must give the position, and every message under its own number. */
  private checkRewrite() {
    const { past } = restoreJournal(parseJournal(this.text).value.entries);
    const sent = this.entries.flatMap((entry) => ('sent' in entry ? entry.sent : []));
    assert.deepEqual(past.sent, sent.slice(past.forgotten), 'a rewrite changed what was sent');
    assert.equal(past.received, this.entries.filter(({ type }) => type === 'receive').length);
    // A session that compacts as it starts is not yet this device's player.
    const live = this.player?.state ?? past.state;
    assert.deepEqual([past.state.value, past.state.context], [live.value, live.context]);
  }
}
