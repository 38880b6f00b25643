import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOOPBACK } from '../src/main/net/address/bind';
import { median, percentile, report } from './figures';
import { exchange, openRoom } from './relay/busy-room';
import { compareTrips, shotTrip } from './shot/trips';
import { CLI, Workbench } from './workbench';

const [FEW, MANY] = [200, 2000];
const SHOT_EVERY_MS = 2000;
/** Long enough for the server's own pings, every 15 s, to be part of the load. */
const ROUNDS = 10;
const OPENED_AT_ONCE = 10;
const PATIENCE_MS = 10_000;
const WHOLE_RUN_MS = 300_000;
const MB = 1e6;

/** Every player here has one address, and those who are timed fire without pause. */
const LIMITS = `--max-connections ${String(3 * MANY)} --max-frame-rate 100000 --max-byte-rate 10000000`;
const SERVE = `serve --bind ${LOOPBACK} --port 0 --status-port 0 --json ${LIMITS}`.split(' ');
const TELL_MEMORY = `--import=data:text/javascript,process.on("message",()=>process.send(process.memoryUsage.rss()))`;

const bench = new Workbench();

function startServer(): Promise<{ port: number; child: ChildProcess }> {
  return bench.start([TELL_MEMORY, CLI, ...SERVE, '--profile', bench.folder], 'listening');
}

async function residentBytes(server: ChildProcess): Promise<number> {
  server.send('memory');
  const [bytes] = (await once(server, 'message')) as [number];
  return bytes;
}

async function fill(rooms: Duplex[], count: number, port: number): Promise<void> {
  const open = (): Promise<Duplex> => openRoom(port, AbortSignal.timeout(PATIENCE_MS));
  try {
    while (rooms.length < count) {
      rooms.push(...(await Promise.all(Array.from({ length: OPENED_AT_ONCE }, open))));
    }
  } catch (cause) {
    const needed = `${String(8 * count + 100)} open files`;
    throw new Error(`Only ${String(rooms.length)} rooms opened. It takes ${needed}.`, { cause });
  }
}

/** Each room keeps to its own moment in the round, however late the last answer was. */
async function play(rooms: readonly Duplex[]): Promise<void> {
  const started = performance.now();
  const playIn = async (room: Duplex, index: number): Promise<(number | undefined)[]> => {
    const delays = [];
    for (let round = 0; round < ROUNDS; round++) {
      const due = started + (round + index / rooms.length) * SHOT_EVERY_MS;
      await sleep(Math.max(0, due - performance.now()));
      delays.push(await exchange(room, PATIENCE_MS));
    }
    return delays;
  };
  const sent = (await Promise.all(rooms.map(playIn))).flat();
  const delays = sent.filter((delay) => delay !== undefined);
  const lost = sent.length - delays.length;
  console.log(
    `  ${String(rooms.length)} rooms: ${String(lost)} of ${String(sent.length)} shots lost`,
  );
  const [middle, worst] = [median(delays).toFixed(2), percentile(delays, 99).toFixed(2)];
  console.log(`    there and back: median ${middle} ms, p99 ${worst} ms`);
  if (lost > 0) process.exitCode = 1;
}

async function measureRooms(): Promise<void> {
  const { port, child } = await startServer();
  const idle = await residentBytes(child);
  report('idle memory', idle / MB, 100, ' MB');

  const rooms: Duplex[] = [];
  const memoryWith = async (count: number): Promise<number> => {
    await fill(rooms, count, port);
    await play(rooms);
    const bytes = await residentBytes(child);
    const each = ((bytes - idle) / count / 1000).toFixed(0);
    console.log(`    memory: ${(bytes / MB).toFixed(0)} MB, or ${each} kB a room above idle`);
    return bytes - idle;
  };
  const [few, many] = [await memoryWith(FEW), await memoryWith(MANY)];
  report('growth of memory above idle', many / few, MANY / FEW, '×');
}

async function measureShots(): Promise<void> {
  const { port } = await startServer();
  await compareTrips({
    name: 'relayed shot, median',
    trip: await shotTrip(bench, `${LOOPBACK}:${String(port)}`),
    baseName: 'direct',
    base: await shotTrip(bench),
    count: 1000,
    target: 2.5,
  });
}

try {
  const overdue = sleep(WHOLE_RUN_MS).then(() => Promise.reject(new Error('Out of time')));
  await Promise.race([measureShots().then(measureRooms), overdue]);
} finally {
  await bench.clear();
}
process.exit();
