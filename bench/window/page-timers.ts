import { setTimeout as delay } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';

/** A player looks at one splash before the next shot is fired. */
const CLICK_PAUSE_MS = 600;
const GIVE_UP_MS = 10_000;

/** From the button's release to the end of the frame in which the target's name has the answer. */
const timeNextClick = (
  answered: RegExp,
): string => `void (self.clickTime = new Promise((resolve, reject) => {
  setTimeout(reject, ${String(GIVE_UP_MS)}, new Error('A click was never answered.'));
  addEventListener('pointerup', ({ target, timeStamp }) => {
    const named = target.closest('[aria-label]');
    new MutationObserver((_changes, observer) => {
      if (!${String(answered)}.test(named.ariaLabel)) return;
      observer.disconnect();
      // This reports in the frame that draws the change, even one that has already begun.
      const frame = new ResizeObserver(() => {
        frame.disconnect();
        setTimeout(() => resolve({ ms: performance.now() - timeStamp, name: named.ariaLabel }));
      });
      frame.observe(named);
    }).observe(named, { attributeFilter: ['aria-label'] });
  }, { once: true, capture: true });
}))`;

const framesFor = (durationMs: number): string => `new Promise((resolve) => {
  const starts = [];
  requestAnimationFrame(function note(time) {
    starts.push(time);
    if (time - starts[0] < ${String(durationMs)}) requestAnimationFrame(note);
    else resolve(starts.slice(1).map((start, i) => start - starts[i]));
  });
})`;

interface Answer {
  readonly ms: number;
  readonly name: string;
}

/** Clicks the target, and gives the time until its answer was painted, and its name by then. */
export async function timeClick(target: Locator, answered: RegExp): Promise<Answer> {
  const page = target.page();
  await target.hover();
  await page.evaluate(timeNextClick(answered));
  await delay(CLICK_PAUSE_MS);
  await page.mouse.down();
  await page.mouse.up();
  return page.evaluate<Answer>('self.clickTime');
}

/** The milliseconds from each animation frame to the next, from now on. */
export function timeFrames(page: Page, durationMs: number): Promise<number[]> {
  return page.evaluate<number[]>(framesFor(durationMs));
}
