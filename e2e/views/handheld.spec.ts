import { PNG } from 'pngjs';
import { sentence } from '../../src/game/sentence';
import { checkWithAxe } from '../support/a11y-check';
import { expect, test, type FakeApp } from '../support/fake-app';
import { SCENES, showScene, type Scene } from './screens/catalogue';
import { AWAY, midBattle, wonBattle } from './screens/match';
import { afterVolleys, played } from './screens/melee';
import { home, hosting } from './screens/menus';
import { OVER } from './screens/race';

/** Each with the least that a cell of the large board may measure, in pixels. */
const SMALLEST = [
  { width: 360, height: 640, cell: 33 },
  { width: 640, height: 360, cell: 33 },
];
const LARGER = [
  { width: 390, height: 664, cell: 35 },
  { width: 390, height: 844, cell: 35 },
  { width: 844, height: 390, cell: 35 },
  { width: 768, height: 1024, cell: 48 },
];

/** Runs in the page. Whatever is out of sight or too small for a finger. */
function faultsOf(leastCell: number): string[] {
  const faults: string[] = [];
  const check = (
    selector: string,
    what: string,
    isFaulty: (box: DOMRect, part: Element) => boolean,
  ) => {
    for (const part of document.querySelectorAll(selector)) {
      const isShown = part.checkVisibility({ visibilityProperty: true, opacityProperty: true });
      if (isShown && isFaulty(part.getBoundingClientRect(), part)) {
        faults.push(`${what}: ${part.outerHTML.slice(0, 100)}`);
      }
    }
  };
  // A phone widens its viewport to whatever overflows, so the screen is the measure.
  const { width, height } = screen;
  check('html', 'scrolls', (_, page) => page.scrollWidth > width || page.scrollHeight > height);
  check(
    '[role=grid], .prompt, :is(.prompt-bar, .setup-actions, .drawer-buttons, .fleet-tiles) :is(button, input)',
    'out of sight',
    (box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height,
  );
  check(
    '.prompt p, .race-panel:has(.own-figures)',
    'cut short',
    (_, part) => part.scrollHeight > part.clientHeight + 1,
  );
  check(
    '.board-panel:not([data-small=true]) [data-cell="0"]',
    'small cell',
    (box) => box.width < leastCell,
  );
  check('button, input', 'small target', (box) => Math.min(box.width, box.height) < 40);
  check('input', 'zooms', (_, part) => parseFloat(getComputedStyle(part).fontSize) < 16);
  return faults;
}

const BATTLE: Scene = { name: 'battle', sign: 'Your turn', screen: midBattle() };

async function expectToFit(phone: FakeApp, sizes: typeof LARGER, scenes: Scene[]): Promise<void> {
  const { page } = phone;
  for (const { cell, ...size } of sizes) {
    await page.setViewportSize(size);
    const layout = page.locator(
      `[data-handheld=${size.width < size.height ? 'upright' : 'sideways'}]`,
    );
    for (const { name, screen, rest } of scenes) {
      await phone.show(home());
      await phone.show(screen, rest);
      await layout.waitFor();
      const where = `${name} at ${size.width}×${size.height}`;
      expect.soft(await page.evaluate(faultsOf, cell), where).toEqual([]);
    }
  }
}

const games = (): Scene[] =>
  (['in a match', 'for two players', 'in a race', 'in a melee'] as const).flatMap((when) =>
    SCENES[when](),
  );

test('every screen of a game fits the smallest phone, either way up', ({ phone }) =>
  expectToFit(phone, SMALLEST, [
    BATTLE,
    ...games().filter(({ open, screen }) => !open && 'state' in screen),
  ]));

test('the board grows on larger phones and a tablet', ({ phone }) =>
  expectToFit(phone, LARGER, [
    BATTLE,
    ...games().filter(({ name }) => /^(setup|reloading|six)$/.test(name)),
  ]));

test('sideways, an outage covers neither the small map nor the result', async ({ phone }) => {
  await phone.page.setViewportSize({ width: 640, height: 360 });
  const link = { status: 'reconnecting', error: sentence('outage.no-answer') } as const;
  await phone.show(midBattle({ link, wait: AWAY }), { webGuest: true });
  await phone.page.locator('.enlarge-map').tap({ trial: true });

  const ended = { status: 'closed', error: sentence('guest.outage.ended') } as const;
  for (const screen of [wonBattle(), OVER, played(3, Infinity)]) {
    await phone.show({ ...screen, link: ended }, { webGuest: true });
    await expect(phone.page.locator('.result-card')).toContainText('The host has ended');
    await phone.page.locator('.result-card h2').tap({ trial: true });
  }
});

test('rules that are too long for one line take two', async ({ phone }) => {
  await phone.page.setViewportSize({ width: 360, height: 640 });
  await phone.show(hosting());
  const rules = phone.page.getByRole('combobox');
  const height = () => rules.evaluate((part) => part.clientHeight);
  const oneLine = await height();
  await rules.selectOption('salvo');
  expect(await height()).toBeGreaterThan(oneLine);
});

test('a phone’s battle, chat and menu pass axe', async ({ phone }) => {
  await showScene(phone, BATTLE);
  await checkWithAxe(phone.page, 'battle');
  for (const drawer of ['Chat', 'Menu']) {
    await phone.button(drawer).tap();
    await checkWithAxe(phone.page, drawer);
  }
});

test('the lines between cells can be seen, in a match and in a melee', async ({ phone }) => {
  for (const screen of [midBattle(), afterVolleys()]) {
    await phone.show(home());
    await phone.show(screen);
    const cell = phone.cell('Enemy waters', 97);
    const { x, y } = await cell.evaluate((part) => part.getBoundingClientRect());
    const acrossLine = { x: x - 3, y: y + 5, width: 6, height: 1 };
    const { data } = PNG.sync.read(await phone.page.screenshot({ clip: acrossLine }));
    const greens = data.filter((_, index) => index % 4 === 1);
    expect(Math.max(...greens) - Math.min(...greens), screen.kind).toBeGreaterThanOrEqual(10);
  }
});

test('nothing is under a notch or the home bar', async ({ phone }) => {
  const { page } = phone;
  const chromium = await page.context().newCDPSession(page);
  await page.setViewportSize({ width: 844, height: 390 });
  await chromium.send('Emulation.setSafeAreaInsetsOverride', {
    insets: { left: 47, right: 47, bottom: 21 },
  });
  await showScene(phone, BATTLE);
  const boxes = await page
    .locator('.board, .prompt-bar, .drawer-buttons')
    .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  expect(Math.min(...boxes.map(({ left }) => left))).toBeCloseTo(47, 0);
  expect(Math.max(...boxes.map(({ right }) => right))).toBeCloseTo(844 - 47, 0);
  expect(Math.max(...boxes.map(({ bottom }) => bottom))).toBeCloseTo(390 - 21, 0);
});
