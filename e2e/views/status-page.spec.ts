import type { Status } from '../../src/main/server/status-page';
import { serveStatus } from '../../src/main/server/status-server';
import { checkAccessibility } from '../support/a11y-check';
import { expect, test } from '../support/fake-app';

const MARKUP = '<img src=x onerror=f()>';
const CODE = '482-913-057';
const REFRESH_MS = 2000;

test('a server’s status page keeps itself up to date', async ({ app }) => {
  const { page } = app;
  const figure = (name: string) => page.locator(`dt:text-is("${name}") + dd`);
  const empty = { uptimeSeconds: 1, players: 0, rooms: 0, listed: [] };
  let status: Status = { version: '1.0.0', protocol: 1, maxRooms: 9, ...empty };
  async function refresh(change: Partial<Status> = {}): Promise<void> {
    status = { ...status, ...change };
    await page.clock.runFor(REFRESH_MS);
  }

  const server = await serveStatus({ bind: '127.0.0.1', ports: [0] }, () => status);
  if (!server.ok) throw new Error('The status port could not be opened');
  try {
    await app.stopClock();
    await page.goto(`http://127.0.0.1:${server.value.port}/`);
    await expect(figure('Rooms')).toHaveText('0 of 9');
    await expect(page.getByText('No room is listed.')).toBeVisible();

    await test.step('it refreshes itself, and a name stays text', async () => {
      const listed = [{ name: MARKUP, rules: 'classic', code: CODE }];
      await refresh({ players: 2, rooms: 2, listed });
      await expect(figure('Rooms')).toHaveText('2 of 9');
      await expect(figure('Players')).toHaveText('2');
      await expect(page.getByRole('cell')).toHaveText([MARKUP, 'classic', CODE]);
      await expect(page.locator('img')).toHaveCount(0);
    });

    await test.step('a code that is selected stays so, to be copied', async () => {
      await page.getByText(CODE).selectText();
      await refresh({ uptimeSeconds: 5 });
      await expect(figure('Uptime')).toHaveText('5 s');
      expect(await page.evaluate(() => String(getSelection()))).toBe(CODE);
    });

    await test.step('it says when the server stops answering, until it is back', async () => {
      await page.context().setOffline(true);
      await refresh();
      await expect(page.getByRole('alert')).toContainText('not answering');
      await page.clock.resume();
      await checkAccessibility(page, 'status page');

      await page.context().setOffline(false);
      await refresh({ rooms: 1 });
      await expect(page.getByText('not answering')).toBeHidden();
      await expect(figure('Rooms')).toHaveText('1 of 9');
    });
  } finally {
    await server.value.close();
  }
});
