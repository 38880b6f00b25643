import { PlayerPage } from '../support/player-page';
import { expect, test } from '../support/match';
import { hostRace } from '../support/race';
import { STOP_SIGNALS } from '../support/shells';

/** As the window's own close button would. */
async function pressClose({ window }: PlayerPage): Promise<void> {
  await window.electron.evaluate(({ BrowserWindow }) => {
    setImmediate(() => BrowserWindow.getAllWindows()[0].close());
  });
}

async function expectExit({ window }: PlayerPage): Promise<void> {
  await expect.poll(() => window.process.exitCode).toBe(0);
}

/** Expects the app to quit, and opens it again in the battle that it kept. */
async function resumeAfterExit(player: PlayerPage): Promise<PlayerPage> {
  await expectExit(player);
  const reopened = new PlayerPage(await player.window.reopen());
  await reopened.button('Resume').click();
  await reopened.reaches('Attacking');
  return reopened;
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

test('closing at home asks nothing', async ({ openPlayer }) => {
  const player = await openPlayer('Ada');
  await pressClose(player);
  await expectExit(player);
});

test('closing in mid-match can resign, and the opponent hears of it', async ({
  openPlayer,
  openBot,
}) => {
  const host = await openPlayer('Ada');
  const guest = openBot(['--join', await host.host()]);
  await startBattle(host);
  await pressClose(host);
  await choose(host, 'Resign and close');
  await expectExit(host);
  expect(await guest.event('end')).toMatchObject({ result: 'win', reason: 'resigned' });
});

test('closing asks a referee’s host, and tells the racers', async ({ openPlayer, openBot }) => {
  const host = await openPlayer('Ada');
  const racer = openBot(['--join', await hostRace(host)]);
  await expect(host.prompt).toContainText('2 racers');
  await pressClose(host);
  await host.button('Stay').click();
  await expect(host.page.getByRole('dialog')).toBeHidden();

  await pressClose(host);
  await choose(host, 'End the race');
  await expectExit(host);
  await expect.poll(() => racer.stderr).toContain('The referee has ended the race.');
});

test('every other way of quitting keeps the match', async ({ solo }) => {
  let player = solo;
  await startBattle(player);

  await test.step('Quit asks as closing does, and the player may stay', async () => {
    await pressClose(player);
    await player.button('Stay').click();
    await expect(player.page.getByRole('dialog')).toBeHidden();

    await player.window.electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu().getMenuItemById('quit').click(),
    );
    await choose(player, 'Keep for later');
    player = await resumeAfterExit(player);
  });

  await test.step('closing a second time needs no answer', async () => {
    await pressClose(player);
    await expect(player.page.getByRole('dialog')).toBeVisible();
    await pressClose(player);
    player = await resumeAfterExit(player);
  });

  await test.step('nor does a page that hangs', async () => {
    const hanging = player.page.waitForEvent('console', (line) => line.text() === 'hanging');
    await player.page.evaluate('setTimeout(() => { console.log("hanging"); for (;;); })');
    await hanging;
    await pressClose(player);
    player = await resumeAfterExit(player);
  });

  for (const signal of STOP_SIGNALS) {
    await test.step(`${signal} asks nothing`, async () => {
      player.window.process.kill(signal);
      player = await resumeAfterExit(player);
    });
  }
});

test('a page that dies comes back in its match', async ({ solo }) => {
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
