import type { Page } from '@playwright/test';
import type { MatchView } from '../../src/machine/api/view';
import { checkAccessibility } from '../support/a11y-check';
import { expect, test, type FakeApp } from '../support/fake-app';
import { at, battle, chatOf, ended } from './screens/match';
import { home } from './screens/menus';

/** Runs in the page. Translates it into capitals, in the two ways that `<font>` is put in. */
function translate(way: 'replacing' | 'wrapping'): void {
  for (const element of document.querySelectorAll('#root *:not(font, option)')) {
    if (way === 'replacing') element.normalize();
    for (const text of Array.from(element.childNodes)) {
      if (!(text instanceof Text) || text.data.trim() === '') continue;
      const font = document.createElement('font');
      const words = text.data.toUpperCase();
      text.before(font);
      text.remove();
      font.append(way === 'wrapping' ? Object.assign(text, { data: words }) : words);
    }
  }
}

const wordsOn = (page: Page): Promise<string> =>
  page.locator('#root').evaluate((root) => {
    const copy = root.cloneNode(true) as Element;
    copy.querySelector('.live-region')?.remove();
    return copy.textContent.toUpperCase();
  });

/** What the page says after each step of a match. */
async function play(app: FakeApp, afterStep?: () => Promise<void>): Promise<string[]> {
  const steps = [
    battle(''),
    battle('A1'),
    battle('A1 A7', { chat: chatOf(['opponent', 'Ahoy']) }),
    battle('A1 A7 B1', { link: { status: 'reconnecting', address: '192.0.2.7' } }),
    ended(battle('A1 A7 B1 B1'), { result: 'lose' }),
    battle('', { number: 2, score: { me: 0, opponent: 1 } }),
  ];
  const said: string[] = [];
  await app.show(home());
  for (const step of steps) {
    await app.show(step);
    await app.reaches(step.state);
    said.push(await wordsOn(app.page));
    await afterStep?.();
  }
  return said;
}

test('a page that the browser translates plays on, with no stale words', async ({ app }) => {
  const plain = await play(app);
  for (const way of ['replacing', 'wrapping'] as const) {
    expect(await play(app, () => app.page.evaluate(translate, way))).toEqual(plain);
  }
  // What has not changed stays translated.
  await app.show(battle('A1 A7', { number: 2 }));
  await expect(app.page.locator('h1')).toHaveText('BATTLESHIP');
  await app.type(at('J10'));
  await app.expectIntents({ type: 'fire', cell: at('J10') });
});

test('a screen that cannot be drawn says so, and offers two ways on', async ({ app }) => {
  const broken = { ...battle('A1'), score: null } as unknown as MatchView;
  await app.show(battle(''));
  await app.show(broken);
  await expect(app.alert).toContainText('Something went wrong');
  await checkAccessibility(app.page, 'failed');

  await app.show(battle('A1'));
  await app.button('Try again').click();
  await app.reaches('Waiting');

  await app.show(broken);
  await app.button('Leave this screen').click();
  await app.expectIntents({ type: 'pause' });
  await app.show(home());
  await expect(app.button('Play the computer')).toBeVisible();
  expect(app.window.errors.splice(0)).toEqual(Array(2).fill(expect.stringContaining('TypeError')));
});
