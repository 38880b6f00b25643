import { checkAccessibility } from './support/a11y-check';
import { expect, hostRoom, test } from './support/server';

const MARKUP = '<img src=x onerror=f()>';

test(
  'the status page keeps up with its server',
  { tag: '@browser' },
  async ({ openServer, openPlayer, shellBrowser }) => {
    const [server, listed, hidden] = await Promise.all([
      openServer(),
      openPlayer(MARKUP),
      openPlayer('Grace'),
    ]);
    const context = await shellBrowser.newContext();
    const page = await context.newPage();
    const errors: string[] = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    const figure = (name: string) => page.locator(`dt:text-is("${name}") + dd`);
    const codeOf = (address: string) => address.slice(-11);

    await page.goto(server.statusUrl);
    await expect(figure('Rooms')).toHaveText(/^0 of/);
    await expect(page.getByText('No room is listed.')).toBeVisible();

    const secret = codeOf(await hostRoom(hidden, server));
    const code = codeOf(await hostRoom(listed, server, 'Listed'));

    await test.step('it refreshes itself, and a name stays text', async () => {
      await expect(figure('Rooms')).toHaveText(/^2 of/);
      await expect(figure('Players')).toHaveText('2');
      await expect(page.getByRole('cell')).toHaveText([MARKUP, 'classic', code]);
      await expect(page.locator('img')).toHaveCount(0);
    });

    await test.step('a private room is counted, and no more', async () => {
      const json = await (await page.request.get(`${server.statusUrl}status.json`)).text();
      for (const shown of [await page.content(), json]) {
        expect(shown).toContain(code);
        expect(shown).not.toContain(secret);
        expect(shown).not.toContain('Grace');
      }
    });

    await test.step('a code that is selected stays so, to be copied', async () => {
      await page.getByText(code).selectText();
      await expect(figure('Uptime')).not.toHaveText(await figure('Uptime').innerText());
      expect(await page.evaluate(() => String(getSelection()))).toBe(code);
    });

    await test.step('it says when the server stops answering, until it is back', async () => {
      await server.kill();
      await expect(page.getByRole('alert')).toContainText('not answering');
      await checkAccessibility(page, 'status page');
      await server.restart();
      await expect(page.getByText('not answering')).toBeHidden();
      await expect(figure('Rooms')).toHaveText(/^2 of/);
    });
    await context.close();
    expect(errors).toEqual([]);
  },
);
