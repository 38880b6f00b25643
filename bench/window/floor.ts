import { join } from 'node:path';
import { build } from 'vite';
import { startElectron } from '../../e2e/support/shells';
import { nodeConfig, pageConfig } from '../../scripts/bundles.mjs';
import { timeClick, timeFrames } from './page-timers';

export interface Timings {
  readonly answerMs: number[];
  readonly frameMs: number[];
}

const CLICKS = 50;
const IDLE_FRAMES_MS = 5000;

export async function buildFloor(folder: string): Promise<void> {
  await build(nodeConfig({ answering: 'bench/window/answering/main.ts' }, folder));
  await build(nodeConfig({ preload: 'bench/window/answering/preload.ts' }, folder));
  await build(pageConfig('bench/window/answering', join(folder, 'answering-page')));
}

/** The least that a click and a frame can take. It runs alone, so that no game slows it down. */
export async function measureFloor(folder: string): Promise<Timings> {
  const window = await startElectron([], process.env, join(folder, 'answering.cjs'));
  try {
    const button = window.page.getByRole('button');
    const answerMs: number[] = [];
    for (let count = 0; count < CLICKS; count++) {
      answerMs.push((await timeClick(button, /Answer/)).ms);
    }
    return { answerMs, frameMs: await timeFrames(window.page, IDLE_FRAMES_MS) };
  } finally {
    await window.close();
  }
}
