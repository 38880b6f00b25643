import type { Page } from '@playwright/test';

declare const notified: Notification[];

/** The page's notifications stay real, and are listed for the test as well. */
export async function watchNotifications(page: Page) {
  await page.evaluate(() => {
    class Listed extends Notification {
      constructor(title: string, options?: NotificationOptions) {
        super(title, options);
        notified.push(this);
      }
    }
    Object.assign(window, { notified: [], Notification: Listed });
  });
  return {
    titles: () => page.evaluate(() => notified.map(({ title }) => title)),
    clickLatest: () => page.evaluate(() => notified.at(-1)?.dispatchEvent(new Event('click'))),
  };
}

/**
 * Playwright tells every page that it has the focus, and a test display has no window manager to
 * minimise with. So the page is told here what a minimised one would be. Returns the way back.
 */
export async function minimise(page: Page): Promise<() => Promise<void>> {
  await page.evaluate(() => void (document.hasFocus = () => false));
  return () =>
    page.evaluate(() => {
      Reflect.deleteProperty(document, 'hasFocus');
      dispatchEvent(new FocusEvent('focus'));
    });
}
