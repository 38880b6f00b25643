import { PlayerPage } from './support/player-page';
import { begin, expect, test } from './support/match';
import { enter, hostRace } from './support/race';

/** As the window's own close button would. */
async function pressClose({ window }: PlayerPage): Promise<void> {
  await window.electron.evaluate(({ BrowserWindow }) => {
    setImmediate(() => BrowserWindow.getAllWindows()[0].close());
  });
}

async function expectExit({ window }: PlayerPage): Promise<void> {
  await expect.poll(() => window.process.exitCode).toBe(0);
}

async function expectKept(player: PlayerPage): Promise<void> {
  await expectExit(player);
  const reopened = new PlayerPage(await player.window.reopen());
  await expect(reopened.button('Resume')).toBeVisible();
}

/** The click ends the page, which may be gone before Playwright hears that it landed. */
async function choose(player: PlayerPage, button: string): Promise<void> {
  await player.button(button).evaluate((element: HTMLElement) => {
    setTimeout(() => element.click());
  });
}

async function startBattle(solo: PlayerPage): Promise<void> {
  await solo.button('Ready').click();
  await solo.reaches('Attacking');
}

test.describe('closing the window', { tag: '@electron' }, () => {
  test('asks nothing at home', async ({ openPlayer }) => {
    const player = await openPlayer('Ada');
    await pressClose(player);
    await expectExit(player);
  });

  test('asks a referee’s host, and tells the racers', async ({ openPlayer }) => {
    const [host, guest] = await Promise.all([openPlayer('Ada'), openPlayer('Grace')]);
    await enter(guest, await hostRace(host));
    await expect(host.prompt).toContainText('2 racers');
    await pressClose(host);
    await host.button('Stay').click();
    await expect(host.page.getByRole('dialog')).toBeHidden();

    await pressClose(host);
    await choose(host, 'End the race');
    await expectExit(host);
    await expect(guest.prompt).toContainText('The referee has ended the race.');
  });

  test('asks in mid-match, as Quit does, and can stay or keep the match', async ({ solo }) => {
    await startBattle(solo);
    await pressClose(solo);
    await solo.button('Stay').click();
    await expect(solo.page.getByRole('dialog')).toBeHidden();

    await solo.window.electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu().getMenuItemById('quit').click(),
    );
    await choose(solo, 'Keep for later');
    await expectKept(solo);
  });

  test('can resign, and the opponent hears of it', async ({ pair: { host, guest } }) => {
    await begin(host, guest);
    await pressClose(guest);
    await choose(guest, 'Resign and close');
    await expectExit(guest);
    await host.reaches('Win');
  });

  test('a second time keeps the match without an answer', async ({ solo }) => {
    await startBattle(solo);
    await pressClose(solo);
    await expect(solo.page.getByRole('dialog')).toBeVisible();
    await pressClose(solo);
    await expectKept(solo);
  });

  test('keeps the match when the page hangs', async ({ solo }) => {
    await startBattle(solo);
    const hanging = solo.page.waitForEvent('console');
    await solo.page.evaluate('setTimeout(() => { console.log("hanging"); for (;;); })');
    await hanging;
    await pressClose(solo);
    await expectKept(solo);
  });
});

test('a page that dies comes back in its match', { tag: '@electron' }, async ({ solo }) => {
  await startBattle(solo);
  const state = await solo.window.electron.evaluate(async ({ webContents }) => {
    const [page] = webContents.getAllWebContents();
    process.kill(page.getOSProcessId(), 'SIGKILL');
    await new Promise((resolve) => page.once('did-finish-load', resolve));
    return page.executeJavaScript(
      'new Promise((resolve) => battleship.subscribe((view) => resolve(view.screen.state)))',
    );
  });
  expect(state).toBe('Attacking');
});

for (const signal of ['SIGTERM', 'SIGINT'] as const) {
  test(`${signal} keeps the match without asking`, async ({ solo }) => {
    test.skip(process.platform === 'win32', 'Windows has no such signals');
    await startBattle(solo);
    solo.window.process.kill(signal);
    await expectKept(solo);
  });
}
