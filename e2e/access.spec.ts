import type { Locator } from '@playwright/test';
import { oddsOf } from '../src/game/odds/odds';
import { sentence } from '../src/game/sentence';
import { checkAccessibility } from './support/a11y-check';
import { begin } from './support/match';
import { expect, test } from './support/fake-app';
import { RACE_SCENES, RACING } from './support/race-views';
import { SERVER_SCENES } from './support/server-views';
import { STAGED_HISTORY, stagedBattle, stagedReview } from './support/match-views';

const BROWSER = { tag: '@browser' };

test('the screens before a match pass axe and reflow', async ({ openPlayer }) => {
  const player = await openPlayer('W'.repeat(24));
  const { page } = player;
  await checkAccessibility(page, 'home');

  await player.button('Settings').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await checkAccessibility(page, 'settings');
  await page.keyboard.press('Escape');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('my row B');
  await checkAccessibility(page, 'keys');
  await page.keyboard.press('Escape');

  await player.host();
  await checkAccessibility(page, 'hosting');
  await player.button('Through a server').click();
  await player.button('Open room').click();
  await expect(player.alert).toBeVisible();
  await checkAccessibility(page, 'asking for a room');
  await player.button('Cancel').click();

  await player.join('not an address');
  await expect(player.alert).toBeVisible();
  await checkAccessibility(page, 'joining');
});

test('a match and its record pass axe and reflow', async ({ solo }) => {
  const { page } = solo;
  await checkAccessibility(page, 'setup');

  await solo.button('Ready').click();
  await solo.reaches('Attacking');
  await solo.type(0);
  await expect(solo.log).toHaveCount(2);
  await solo.textbox('Target').fill('fleet');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Reply' })).toBeVisible();
  await checkAccessibility(page, 'battle');

  await solo.button('Leave').click();
  await checkAccessibility(page, 'leaving');
  await solo.button('Stay').click();

  await solo.resign();
  await expect(solo.summary).toContainText('Verified');
  await checkAccessibility(page, 'end');

  await solo.button('Leave').click();
  await solo.button('History').click();
  await expect(solo.button('Review')).toBeVisible();
  await checkAccessibility(page, 'history');
});

test('a table for two passes axe and reflows', async ({ openPlayer }) => {
  const [host, guest] = await Promise.all([openPlayer('Ada'), openPlayer('ليلى')]);
  await host.page.getByRole('combobox', { name: 'Rules' }).selectOption('russian');
  await guest.join(await host.host());
  await host.button('Save fleet').click();
  await begin(host, guest);
  await guest.textbox('Message').fill('مرحبا 👋');
  await guest.button('Send').click();
  await expect(host.log).toHaveCount(1);

  await guest.resign();
  for (const player of [host, guest]) await player.button('Rematch').click();
  await expect(host.page.locator('.seen-warning')).toBeVisible();
  await host.textbox('Message').fill('x'.repeat(501));
  await checkAccessibility(host.page, 'margins, chat and warnings');
  await host.button('Settings').click();
  await checkAccessibility(host.page, 'settings with a saved fleet');
});

test('what is hard to reach passes axe and reflows', BROWSER, async ({ fakeApp }) => {
  const { page, present } = fakeApp;
  const battle = stagedBattle(24);
  const wait = { reason: 'away', secondsLeft: 42, wins: true, patient: false } as const;
  const link = { ...battle.link, status: 'reconnecting', address: '192.0.2.7:47110' } as const;
  const notice = { id: 1, text: sentence('notice.analysis-stopped') };
  const saved = { id: '1', opponent: 'Grace', score: battle.score, matchNumber: 1, shots: 9 };
  const scenes = [
    ['countdown', 'The link dropped', { ...battle, link, wait }, { notice }],
    ['claim', 'Keep waiting', { ...battle, wait: { ...wait, secondsLeft: 0 } }],
    ['closing', 'Close in mid-match?', battle, { closing: true }],
    ['saved', 'Grace', { kind: 'home', saved: [{ ...saved, over: false, playedAt: 0 }] }],
    ['long history', '10,000', STAGED_HISTORY, { notice }],
    ['review', 'Likeliest', stagedReview(24)],
  ] as const;

  for (const [name, sign, screen, rest] of scenes) {
    present(screen, rest);
    await expect(page.locator(screen.kind === 'home' ? '.saved' : 'body')).toContainText(sign);
    await checkAccessibility(page, name);
  }
});

test('rooms and lobbies pass axe, reflow and fit', BROWSER, async ({ fakeApp }) => {
  const { page, present } = fakeApp;
  for (const { name, sign, screen } of SERVER_SCENES) {
    // By way of Home, so that each screen starts afresh.
    present({ kind: 'home', saved: [] });
    await expect(page.getByRole('heading', { name: 'Battleship' })).toBeVisible();
    present(screen);
    await page.setViewportSize({ width: 900, height: 600 });
    await expect(page.getByText(sign).first()).toBeInViewport({ ratio: 0.99 });
    for (const part of await page.locator('.menu-aside > *, .progress').all()) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await checkAccessibility(page, name);
  }
});

test('a race passes axe, reflows, and fits eight racers', BROWSER, async ({ fakeApp }) => {
  const { page, present } = fakeApp;
  present(
    { kind: 'race-menu', opening: false },
    { notice: { id: 1, text: sentence('notice.analysis-stopped') } },
  );
  await page.getByRole('button', { name: 'Through a server' }).click();
  await checkAccessibility(page, 'race menu');

  for (const [sign, screen] of Object.entries(RACE_SCENES)) {
    present(screen);
    await expect(page.getByRole('status', { name: 'Prompt' })).toContainText(sign);
    const scrolled = await page
      .locator('html, .race-panel, .racer-table, .prompt p')
      .evaluateAll((parts) =>
        parts.filter((part) => part.scrollHeight > part.clientHeight).map((part) => part.className),
      );
    expect.soft(scrolled, sign).toEqual([]);
    await checkAccessibility(page, sign);
  }

  for (const name of ['Rules', 'Invite', 'Leave']) {
    await page.getByRole('button', { name, exact: true }).click();
    await checkAccessibility(page, name);
    await page.keyboard.press('Escape');
  }
});

test('states that colour tells apart survive forced colours', BROWSER, async ({ fakeApp }) => {
  const { page, present } = fakeApp;
  const battle = stagedBattle(24);
  const odds = oddsOf({ ...battle, shots: battle.shots.filter(({ by }) => by === 'me') });
  const enemy = page.getByRole('grid', { name: 'Enemy waters' });
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });

  async function expectToShow(part: Locator, change: () => unknown): Promise<void> {
    const box = await part.boundingBox();
    if (!box) throw new Error('It is not on screen');
    const clip = { x: box.x - 6, y: box.y - 6, width: box.width + 12, height: box.height + 12 };
    const picture = () => page.screenshot({ clip, animations: 'disabled' });
    const before = await picture();
    await change();
    await expect.poll(async () => (await picture()).equals(before)).toBe(false);
  }

  present({ ...battle, state: 'Waiting', coach: { on: false } });
  await expect(enemy).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  await expectToShow(enemy.getByRole('row').nth(5), () =>
    present({ ...battle, coach: { on: false } }),
  );
  await expectToShow(page.locator('.switch-track'), () =>
    present({ ...battle, coach: { on: true } }),
  );
  await expectToShow(enemy, () => present({ ...battle, coach: { on: true, odds } }));
  await expectToShow(enemy.getByRole('gridcell').nth(99), async () => {
    await page.keyboard.press('Shift');
    await enemy.getByRole('gridcell').nth(99).focus();
  });

  present(RACING);
  const [ada, ...rivals] = RACING.racers;
  await expectToShow(page.locator('.racer-table .lane').first(), () =>
    present({ ...RACING, racers: [{ ...ada, hits: 17 }, ...rivals] }),
  );
  await expectToShow(page.locator('.reload .lane'), () => present({ ...RACING, reloading: true }));

  present(stagedReview(12));
  const theirs = page.getByRole('button', { name: /Grace.+shots/ });
  await expectToShow(theirs, () => theirs.dispatchEvent('click'));
  await expectToShow(theirs, () => theirs.focus());
});
