import { spawn } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOOPBACK } from '../src/main/net/address/bind';
import { report } from './figures';
import { NetworkPath, type Stall } from './network/path';
import { host, join, talk, type Player } from './network/players';
import { CLI, Workbench } from './workbench';

const GAMES = 20;
const STALL_MS = 10_000;
/** For each core. Each spins for as long as it lives, and gives up by itself after two minutes. */
const BUSY_PROCESSES = 4;
const SPIN = 'for (const end = Date.now() + 120000; Date.now() < end; );';
const SERVE = `serve --bind ${LOOPBACK} --port 0 --status-port 0 --json`.split(' ');

const bench = new Workbench();

async function pathToServer(roundTripMs?: number): Promise<NetworkPath> {
  const serve = [CLI, ...SERVE, '--profile', bench.folder];
  return NetworkPath.to(
    (await bench.start<{ port: number }>(serve, 'listening')).port,
    roundTripMs,
  );
}

const roomOf = (player: Player): string => player.joinInfo?.()?.room?.address ?? '';

/** The path adds no delay to TCP's own handshake, which on a real network is one more round trip. */
async function timeJoin(
  name: string,
  address: string,
  roundTripMs: number,
  target: number,
): Promise<void> {
  const started = performance.now();
  const guest = await join(address);
  const ms = performance.now() - started;
  report(name, ms / roundTripMs, target, ' trips', `${(ms / 1000).toFixed(1)} s`);
  await guest.close();
}

async function measureJoins(): Promise<void> {
  const direct = await host();
  const path = await NetworkPath.to(direct.joinInfo?.()?.port ?? 0, 2500);
  await timeJoin('join at 2,500 ms, direct', path.address, 2500, 3.5);
  const server = await pathToServer(1500);
  const relayed = await host(server.address);
  await timeJoin('join at 1,500 ms, in a room', roomOf(relayed), 1500, 10.5);
  await Promise.all([direct.close(), relayed.close()]);
  for (const each of [path, server]) each.close();
}

/** Forty players behind one address, on a server with its default limits. */
async function measureStall(how: Stall, busy: boolean): Promise<void> {
  const path = await pathToServer();
  const games: Player[][] = [];
  while (games.length < GAMES) {
    const waiting = await host(path.address);
    games.push([waiting, await join(roomOf(waiting))]);
  }
  const spinners = Array.from({ length: busy ? BUSY_PROCESSES * availableParallelism() : 0 }, () =>
    spawn(process.execPath, ['-e', SPIN]),
  );

  path.connections = 0;
  path.stall(how);
  const talking = Promise.all(games.map(talk));
  await sleep(STALL_MS);
  path.resume();
  const started = performance.now();
  const resumed = (await talking).filter(Boolean).length;

  console.log(`  A stall of 10 s, bytes ${how}, on a ${busy ? 'busy' : 'quiet'} machine`);
  const note = `${String(resumed)} of ${String(GAMES)} games`;
  report('  time to resume', (performance.now() - started) / 1000, 30, ' s', note);
  report('  connections', path.connections, 399, '');
  if (resumed < GAMES) process.exitCode = 1;

  for (const spinner of spinners) spinner.kill();
  await Promise.all(games.flat().map((player) => player.close()));
  path.close();
}

try {
  await measureJoins();
  for (const how of ['held', 'lost'] as const) {
    for (const busy of [false, true]) await measureStall(how, busy);
  }
} finally {
  await bench.clear();
}
process.exit();
