import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inEnglish } from '../../locales/english';
import { CELLS } from '../../src/game/cell';
import type { MatchSession } from '../../src/machine/match/mode';
import { createSessionDeps } from '../../src/main/sessions/deps';
import { openMatch } from '../../src/main/sessions/open-match';
import { median, percentile, report } from '../figures';
import { CLI, type Workbench } from '../workbench';

const WARM_UP = 300;
/** Every kind of trip starts from idle processes, as a person's shot does. */
const REST_MS = 2;
export const HOST = 'bot --host --port 0 --bind 127.0.0.1 --games 1000 --delay 1 --json'.split(' ');

/** Makes one round trip, and gives its milliseconds. */
export type Trip = () => Promise<number>;

export async function timed(trip: () => Promise<unknown>): Promise<number> {
  await sleep(REST_MS);
  const started = performance.now();
  await trip();
  return performance.now() - started;
}

/** Readies and rematches as needed, and gives a cell to fire at. */
async function nextTarget(session: MatchSession): Promise<number> {
  for (;;) {
    const view = session.view();
    if (view?.state === 'Attacking') {
      const fired = new Set(view.shots.flatMap(({ by, cell }) => (by === 'me' ? cell : [])));
      return CELLS.find((cell) => !fired.has(cell)) ?? 0;
    }
    if (session.linkState.closed) throw new Error('The host could not be reached');
    if (view?.state === 'Setup') session.move({ type: 'ready' });
    if (view?.ending?.rematch === 'offered') session.move({ type: 'rematch' });
    await sleep(1);
  }
}

/** A shot at a bot and its answer, with both journals on disk: direct, or through `server`. */
export async function shotTrip(bench: Workbench, server?: string): Promise<Trip> {
  const folder = mkdtempSync(join(bench.folder, 'game-'));
  const host = [CLI, ...HOST, '--profile', join(folder, 'host')];
  const { invite } = await (server === undefined
    ? bench.start<{ invite: string }>(host, 'listening')
    : bench.start<{ invite: string }>([...host, '--server', server], 'room'));
  const deps = createSessionDeps(join(folder, 'guest'), console.error);
  const handle = await openMatch(deps, { kind: 'join', address: invite }, 'Bench');
  if (!handle.ok) throw new Error(inEnglish(handle));
  return shotsFrom(handle.value.session);
}

export async function shotsFrom(session: MatchSession): Promise<Trip> {
  // The bot's own shot is over before the next trip of any kind starts.
  let cell = await nextTarget(session);
  return async () => {
    const ms = await timed(() => {
      session.move({ type: 'fire', cell });
      return session.waitUntil(() => !session.state?.matches('AttackWait'));
    });
    cell = await nextTarget(session);
    return ms;
  };
}

export interface Comparison {
  readonly name: string;
  readonly trip: Trip;
  readonly baseName: string;
  readonly base: Trip;
  readonly count: number;
  /** The most that the trip's median should be, as a multiple of the base's. */
  readonly target: number;
}

/** The two take turns, so that whatever else the machine is doing slows both alike. */
export async function compareTrips(comparison: Comparison): Promise<void> {
  const { name, baseName, count, target } = comparison;
  const times: { base: number; trip: number }[] = [];
  while (times.length < WARM_UP + count) {
    times.push({ base: await comparison.base(), trip: await comparison.trip() });
  }
  const trips = times.slice(WARM_UP).map(({ trip }) => trip);
  const bases = times.slice(WARM_UP).map(({ base }) => base);
  const both = (rank: number): string =>
    `${percentile(trips, rank).toFixed(2)} ms; ${baseName} ${percentile(bases, rank).toFixed(2)} ms`;
  report(name, median(trips) / median(bases), target, '×', both(50));
  console.log(`  p99 ${both(99)}`);
}
