import type { Page } from '@playwright/test';
import type { Intent } from '../../src/machine/api/intent';
import { DEFAULT_PREFERENCES } from '../../src/machine/api/preferences';
import type { Screen, View } from '../../src/machine/api/view';
import { expect, test as base } from './match';

export { expect };

interface Stage {
  readonly page: Page;
  readonly intents: Intent[];
  present(screen: Screen, rest?: Partial<View>): void;
}

/** Stands in for the application, for what takes a real one minutes or a cheat to reach. */
export const test = base.extend<{ fakeApp: Stage }>({
  fakeApp: async ({ openWindow }, use) => {
    const { page } = await openWindow();
    const intents: Intent[] = [];
    let send: ((frame: string) => void) | undefined;
    await page.routeWebSocket(/socket$/, (socket) => {
      socket.onMessage((frame) => intents.push(JSON.parse(String(frame))));
      send = (frame) => socket.send(frame);
    });
    await page.reload();
    await expect.poll(() => send).toBeDefined();
    await use({
      page,
      intents,
      present(screen, rest) {
        const view: View = {
          name: 'Ada',
          preferences: DEFAULT_PREFERENCES,
          savedFleets: [],
          closing: false,
          screen,
          ...rest,
        };
        send?.(JSON.stringify(view));
      },
    });
  },
});
