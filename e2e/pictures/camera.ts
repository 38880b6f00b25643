import type { Locator, Page } from '@playwright/test';
import { packagePath } from '../../src/main/system/package-root';

/** Saves the window as docs/images/NAME.png, with the pointer on `aim` or out of the way. */
export async function takePicture(page: Page, name: string, aim?: Locator): Promise<void> {
  await page.setViewportSize({ width: 1280, height: 760 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.waitForFunction(() => document.documentElement.dataset.theme === 'dark');
  await (aim ? aim.hover() : page.mouse.move(0, 0));
  const path = packagePath('docs', 'images', `${name}.png`);
  await page.screenshot({ path, animations: 'disabled' });
}
