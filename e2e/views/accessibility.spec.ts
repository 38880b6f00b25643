import type { Locator } from '@playwright/test';
import { oddsOf } from '../../src/game/odds/odds';
import { checkAccessibility } from '../support/a11y-check';
import { expect, test, type FakeApp } from '../support/fake-app';
import { SCENES, showScene } from './screens/catalogue';
import { review } from './screens/history';
import { battle, midBattle } from './screens/match';
import { RACING } from './screens/race';

for (const [when, scenes] of Object.entries(SCENES)) {
  test(`the screens ${when} pass axe, name each control apart, and reflow at 200%`, async ({
    app,
  }) => {
    for (const scene of scenes()) {
      await showScene(app, scene);
      await checkAccessibility(app.page, scene.name);
    }
  });
}

test('the log colours the player’s hits apart from the opponent’s', async ({ app }) => {
  await app.show(battle('B1 B1'));
  await expect(app.log).toHaveText([/You B1 Hit/, /Grace B1 Hit/]);
  const colours = await app.log.evaluateAll((all) => all.map((one) => getComputedStyle(one).color));
  expect(new Set(colours).size).toBe(2);
});

/** Expects the pixels of a part, or just around it, to differ after the change. */
async function expectToShow({ page }: FakeApp, part: Locator, change: () => Promise<void>) {
  const box = await part.boundingBox();
  if (!box) throw new Error('It is not on screen');
  const clip = { x: box.x - 6, y: box.y - 6, width: box.width + 12, height: box.height + 12 };
  const picture = () => page.screenshot({ clip, animations: 'disabled' });
  const before = await picture();
  await change();
  await expect.poll(async () => (await picture()).equals(before)).toBe(false);
}

test('states that colour tells apart survive forced colours', async ({ app }) => {
  const { page } = app;
  const match = midBattle({ coach: { on: false } });
  const odds = oddsOf({ ...match, shots: match.shots.filter(({ by }) => by === 'me') });
  const enemy = app.grid('Enemy waters');
  const corner = app.cell('Enemy waters', 99);
  await page.emulateMedia({ forcedColors: 'active' });

  await app.show({ ...match, state: 'Waiting' });
  await expectToShow(app, enemy.getByRole('row').nth(5), () => app.show(match));
  await expectToShow(app, page.locator('.switch-track'), () =>
    app.show({ ...match, coach: { on: true } }),
  );
  await expectToShow(app, enemy, () => app.show({ ...match, coach: { on: true, odds } }));
  await expectToShow(app, corner, async () => {
    await page.keyboard.press('Shift');
    await corner.focus();
  });

  await app.show(RACING);
  const racers = RACING.racers.map((racer) => (racer.me ? { ...racer, hits: 17 } : racer));
  await expectToShow(app, page.locator('.racer-table .lane').first(), () =>
    app.show({ ...RACING, racers }),
  );
  await expectToShow(app, page.locator('.reload .lane'), () =>
    app.show({ ...RACING, reloading: true }),
  );

  await app.show(review(1));
  const theirs = page.getByRole('button', { name: /Grace.+shots/ });
  await expectToShow(app, theirs, () => theirs.dispatchEvent('click'));
  await expectToShow(app, theirs, () => theirs.focus());
});
