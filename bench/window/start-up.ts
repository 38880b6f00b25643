import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { build } from 'vite';
import { endProcess } from '../../e2e/support/shells';
import { nodeConfig, pageConfig } from '../../scripts/bundles.mjs';
import { sandboxSwitches } from '../../src/main/cli/launch/electron-binary';
import { packagePath } from '../../src/main/system/package-root';
import { mebibytes } from './process-tree';

export interface StartUp {
  readonly paintMs: number;
  readonly mebibytes: number;
}

const ROUNDS = 11;
const SETTLE_MS = 1500;

async function startOnce(electron: string, args: readonly string[]): Promise<StartUp> {
  const started = Date.now();
  const child = spawn(electron, [...sandboxSwitches(), ...args], {
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: 60_000,
  });
  try {
    for await (const line of createInterface(child.stdout)) {
      if (!/^\d+$/.test(line)) continue;
      await delay(SETTLE_MS);
      return { paintMs: Number(line) - started, mebibytes: mebibytes(child.pid ?? NaN) };
    }
    throw new Error('The window ended before it had painted.');
  } finally {
    await endProcess(child, 'SIGTERM');
  }
}

/** Starts the game and a minimal React window in turn, so that both meet the same load. */
export async function measureStartUp(
  electron: string,
  folder: string,
): Promise<Record<'game' | 'minimal', StartUp[]>> {
  const entries = { minimal: 'bench/window/minimal/main.ts', probe: 'bench/window/probe.ts' };
  await build(nodeConfig(entries, folder));
  await build(pageConfig('bench/window/minimal', join(folder, 'page')));

  const probe = ['-r', join(folder, 'probe.cjs')];
  const gameArgs = [packagePath(), '--bind', '127.0.0.1', '--profile', join(folder, 'profile')];
  const [game, minimal]: [StartUp[], StartUp[]] = [[], []];
  for (let round = 0; round <= ROUNDS; round++) {
    minimal.push(await startOnce(electron, [...probe, join(folder, 'minimal.cjs')]));
    game.push(await startOnce(electron, [...probe, ...gameArgs]));
  }
  // The first round only fills the caches.
  return { game: game.slice(1), minimal: minimal.slice(1) };
}
