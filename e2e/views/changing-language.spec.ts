import type { Screen } from '../../src/machine/api/view';
import { expect, OLD_HAND, test, type FakeApp } from '../support/fake-app';
import { review } from './screens/history';
import { chatOf, midBattle } from './screens/match';
import { played } from './screens/melee';
import { home } from './screens/menus';
import { RACING } from './screens/race';

async function showInGerman(app: FakeApp, screen: Screen): Promise<void> {
  await app.show(screen, { preferences: { ...OLD_HAND, language: 'de' } });
  await expect(app.page.locator('html')).toHaveAttribute('lang', 'de');
}

/** All that can be read or heard on the page, but for what has already been spoken. */
const wordsOn = ({ page }: FakeApp): Promise<string[]> =>
  page
    .locator('#root *:not(.live-region *)')
    .evaluateAll((elements) =>
      elements.flatMap((element) =>
        [
          ...['aria-label', 'aria-description', 'title'].map((name) => element.getAttribute(name)),
          ...Array.from(element.childNodes, (node) => node.nodeValue),
        ].filter((words) => words !== null),
      ),
    );

const GAMES = {
  match: () => midBattle({ chat: chatOf(['opponent', 'Good shot']) }),
  race: () => RACING,
  melee: () => played(3, 16),
};

for (const [name, screenOf] of Object.entries(GAMES)) {
  test(`a ${name} keeps no word of the language before`, async ({ app }) => {
    const screen = screenOf();
    await showInGerman(app, home());
    await showInGerman(app, screen);
    await expect(app.page.locator('.game-log')).toBeVisible();
    const german = await wordsOn(app);

    await app.show(home());
    await expect(app.button('History')).toBeVisible();
    await app.show(screen);
    await expect(app.grid('Enemy waters')).toBeVisible();
    await showInGerman(app, screen);
    await expect.poll(() => wordsOn(app)).toEqual(german);
  });
}

test('a half-typed line and the step of a review are kept', async ({ app }) => {
  const [match, reviewed] = [GAMES.match(), review()];
  await app.show(match);
  await app.textbox('Message').fill('Well pl');
  await showInGerman(app, match);
  await expect(app.page.locator('.message-box input')).toHaveValue('Well pl');

  await showInGerman(app, reviewed);
  await app.page.getByRole('slider').fill('7');
  await app.show(reviewed);
  await expect(app.page.getByRole('slider', { name: 'Shot', exact: true })).toBeVisible();
  await expect(app.button('Retry from here')).toBeVisible();
  await expect(app.page.getByRole('slider')).toHaveValue('7');
});
