import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { startElectron, type Instance } from '../../e2e/support/shells';
import { cpuPercent } from './process-tree';

export interface Play {
  readonly idleAtHome: number;
  readonly idleInMatch: number;
  readonly answerMs: number[];
}

/** Too few to sink a fleet by chance. */
const SHOTS_EACH = 50;
/** A player looks at one splash before the next shot is fired. */
const SHOT_PAUSE_MS = 600;
const SETTLE_MS = 5000;
const IDLE_SECONDS = 15;

/** Runs in the page: from the button's release to the frame after the one that shows the answer. */
const TIME_NEXT_SHOT = `void (self.shotTime = new Promise((resolve) => {
  addEventListener('pointerup', ({ target, timeStamp }) => {
    const cell = target.closest('[role=gridcell]');
    new MutationObserver((_changes, observer) => {
      if (!/, (miss|hit|sunk)/.test(cell.ariaLabel)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    }).observe(cell, { attributes: true });
  }, { once: true, capture: true });
}))`;

function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

async function idle({ process }: Instance): Promise<number> {
  await delay(SETTLE_MS);
  return cpuPercent(process.pid ?? NaN, IDLE_SECONDS);
}

async function beginMatch(host: Page, guest: Page): Promise<void> {
  await press(host, 'Host a game');
  const address = await host.getByRole('textbox', { name: 'Your address' }).inputValue();
  await press(guest, 'Join a game');
  await guest.getByRole('textbox', { name: 'Address' }).fill(address);
  await press(guest, 'Join');
  await press(host, 'Ready');
  await press(guest, 'Ready');
}

async function timeShot(page: Page, cell: number): Promise<number> {
  await page.locator('[data-state=Attacking]').waitFor();
  const target = page.getByRole('grid', { name: 'Enemy waters' }).getByRole('gridcell').nth(cell);
  await target.hover();
  await page.evaluate(TIME_NEXT_SHOT);
  await delay(SHOT_PAUSE_MS);
  await page.mouse.down();
  await page.mouse.up();
  return page.evaluate<number>('self.shotTime');
}

/** Two windows play each other over loopback. */
export async function measurePlay(folder: string): Promise<Play> {
  const windows: Instance[] = [];
  const open = async (name: string): Promise<Instance> => {
    const flags = ['--bind', '127.0.0.1', '--port', '0', '--profile', join(folder, name)];
    const window = await startElectron([...flags, '--name', name], process.env);
    windows.push(window);
    return window;
  };

  try {
    const host = await open('Host');
    const idleAtHome = await idle(host);
    const guest = await open('Guest');
    await beginMatch(host.page, guest.page);
    const answerMs: number[] = [];
    for (let cell = 0; cell < SHOTS_EACH; cell++) {
      for (const { page } of windows) answerMs.push(await timeShot(page, cell));
    }
    const idleInMatch = Math.max(...(await Promise.all(windows.map(idle))));
    return { idleAtHome, idleInMatch, answerMs };
  } finally {
    await Promise.all(windows.map((window) => window.close()));
  }
}
