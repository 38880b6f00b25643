import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { PlayerPage } from '../../e2e/support/player-page';
import { startElectron, type Instance } from '../../e2e/support/shells';
import { openSettings } from '../../src/main/store/settings';
import { SINKING_MS } from '../../src/renderer/board/effects/timing';
import type { Timings } from './floor';
import { timeClick, timeFrames } from './page-timers';
import { cpuPercent } from './process-tree';

export interface Play extends Timings {
  readonly idleAtHome: number;
  readonly idleInMatch: number;
}

type Player = PlayerPage<Instance>;

const SHOTS_EACH = 50;
const SETTLE_MS = 5000;
const IDLE_SECONDS = 15;

async function idle({ process }: Instance): Promise<number> {
  await delay(SETTLE_MS);
  return cpuPercent(process.pid ?? NaN, IDLE_SECONDS);
}

/** Shots that sink all of this player's ships but one, and leave that one hit and smoking. */
async function shotsAt(player: Player): Promise<number[]> {
  const hits = (await player.shipCells()).slice(0, -1);
  const misses = (await player.waterCells()).slice(0, SHOTS_EACH - hits.length);
  return [...hits, ...misses].sort((a, b) => a - b);
}

async function playMatch(host: Player, guest: Player): Promise<Timings> {
  await guest.join(await host.host());
  for (const player of [host, guest]) await player.button('Ready').click();
  await host.page.locator('[data-state=Attacking]').waitFor();
  const plans = new Map([
    [host, await shotsAt(guest)],
    [guest, await shotsAt(host)],
  ]);
  const [answerMs, frameMs]: [number[], number[]] = [[], []];
  for (let shot = 0; shot < SHOTS_EACH; shot++) {
    for (const [player, plan] of plans) {
      await player.page.locator('[data-state=Attacking]').waitFor();
      const target = player.cell('Enemy waters', plan[shot] ?? NaN);
      const { ms, name } = await timeClick(target, /, (miss|hit|sunk)/);
      answerMs.push(ms);
      if (!name.includes('sunk')) continue;
      const frames = await Promise.all(
        [host, guest].map(({ page }) => timeFrames(page, SINKING_MS)),
      );
      frameMs.push(...frames.flat());
    }
  }
  return { answerMs, frameMs };
}

/** Two windows play each other over loopback, with motion and sound on. */
export async function measurePlay(folder: string): Promise<Play> {
  const windows: Instance[] = [];
  const open = async (name: string): Promise<Instance> => {
    const profile = join(folder, name);
    mkdirSync(profile);
    openSettings(profile).update({ name, motion: 'full', sound: true });
    const flags = ['--bind', '127.0.0.1', '--port', '0', '--profile', profile];
    const window = await startElectron(flags, process.env);
    windows.push(window);
    return window;
  };

  try {
    const host = await open('Host');
    const idleAtHome = await idle(host);
    const guest = await open('Guest');
    const timings = await playMatch(new PlayerPage(host), new PlayerPage(guest));
    const idleInMatch = Math.max(...(await Promise.all(windows.map(idle))));
    return { ...timings, idleAtHome, idleInMatch };
  } finally {
    await Promise.all(windows.map((window) => window.close()));
  }
}
