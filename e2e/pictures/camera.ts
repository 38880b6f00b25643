import { execFileSync } from 'node:child_process';
import type { Locator, Page } from '@playwright/test';
import { packagePath } from '../../src/main/system/package-root';
import { DEFAULT_WINDOW } from '../support/shells';

export const imagePath = (file: string): string => packagePath('docs', 'images', file);

/** Gives the window the size and the theme that every picture has. */
export async function dressWindow(page: Page): Promise<void> {
  await page.setViewportSize(DEFAULT_WINDOW);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.waitForFunction(() => document.documentElement.dataset.theme === 'dark');
}

/** Saves the window as docs/images/NAME.png, with the pointer on `aim` or out of the way. */
export async function takePicture(page: Page, name: string, aim?: Locator): Promise<void> {
  await dressWindow(page);
  await (aim ? aim.hover() : page.mouse.move(0, 0));
  const path = imagePath(`${name}.png`);
  await page.screenshot({ path, animations: 'disabled' });
  execFileSync('pngquant', ['--force', '--strip', '--output', path, path]);
}

/** Runs in the page. Style sheets do not follow Playwright's clock, so they are moved by hand. */
export function advanceAnimations(ms: number): void {
  for (const animation of document.getAnimations()) {
    animation.currentTime =
      animation.playState === 'paused' ? Number(animation.currentTime) + ms : 0;
    animation.pause();
  }
}
